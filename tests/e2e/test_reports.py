"""Reports, templates, the wording files, the demo and the tutorial, as a user meets them."""

import itertools
import json
import re
import shutil

import harness
import logs
import manual

TEMPLATES = harness.SOURCE / "templates"
HEADING = re.compile(r"^\[([^] {]+)[^]{]*\]$", re.MULTILINE)


class Wording(harness.Case):
    def test_every_phrase_is_used(self):
        code = "".join(path.read_text() for path in (harness.SOURCE / "src").rglob("*.c"))
        # The page's script names its phrases without their prefix, and joins some from its words.
        script = "".join(path.read_text() for path in (harness.SOURCE / "page").rglob("*.js"))
        words = set(re.findall(r'"([a-z-]*)"', script) + re.findall(r"(\w+): \[", script))
        for name in re.findall(r"`(orders-.*?)`", script):
            pieces = [words if i % 2 else [piece]
                      for i, piece in enumerate(re.split(r"(\$\{.*?\})", name))]
            code += "".join(f'"page-{"".join(parts)}"' for parts in itertools.product(*pieces))
        code += "".join(f'"page-{word}"' for word in words)
        keys = [key for path in TEMPLATES.iterdir() for key in HEADING.findall(path.read_text())]
        self.assertIn("moved", keys)
        self.assertEqual([key for key in keys if f'"{key}"' not in code], [])

    def test_a_city_is_not_a_plural(self):
        game = self.new_game("g", scenario="mantinea")
        self.assertIn("Thebes offers a draw; Sparta may accept it",
                      self.pikepost("turn", game, "-", stdin="side: thebes\ndraw: yes").stdout)

    def reword(self, phrase):
        """The environment of an installation in which a move is told in other words."""
        data = self.folder / "data"
        shutil.copytree(TEMPLATES, data / "templates", copy_function=shutil.copyfile)
        events = data / "templates" / "events.txt"
        events.write_text(events.read_text().replace("\n{units} {detail}.\n", f"\n{phrase}\n"))
        self.env["PIKEPOST_DATA"] = str(data)

    def test_a_phrase_can_be_changed(self):
        game = self.new_game("g")
        self.reword("Lo, {units} {detail}!")
        self.assertIn("  Lo, R2 moves 1 hex S to 0202!\n", self.play(game, "move: [R2 S]").stdout)

    def test_an_unknown_placeholder_stops_the_turn(self):
        game = self.new_game("g")
        before = harness.snapshot(game)
        self.reword("{unit} {detail}")
        result = self.play(game, "pass: yes", code=harness.BAD_DATA)
        self.assertRegex(result.stderr, r"events\.txt:\d+:1: unknown placeholder \{unit\}")
        self.assertEqual(harness.snapshot(game), before)


class Reports(harness.Case):
    def test_json_gives_the_events(self):
        game = self.new_game("g")
        self.play(game, "move: [R2 S S]\nfire: [R1 at B1]")
        report = json.loads(self.pikepost("report", game, "--format", "json").stdout)
        events = {event["kind"]: event for event in report["events"]}
        moved, combat = events["moved"], events["combat"]
        self.assertEqual((moved["unit"], moved["from"], moved["path"], moved["cost"]),
                         ("R2", "0201", ["0202", "0203"], 2))
        self.assertEqual((combat["attack"], combat["defence"], combat["odds"]), ("5", "3", "1-1"))
        self.assertEqual(combat["die"], {"number": 1, "face": report["dice"][0]})
        self.assertEqual(report["next"], {"turn": 1, "side": "blue"})

    def test_the_manual_names_every_json_key_and_event(self):
        names = set()

        def note(pairs):
            names.update(key for key, _ in pairs)
            return dict(pairs)

        for battle in "zama", "gaugamela":
            game = self.new_game(battle, scenario=battle)
            self.pikepost("rollback", game, "--to", 0, "--reason", "again")
            for _ in range(2):
                self.pikepost("set", game, "--player", f"{self.show(game)['side']}=bot")
            for entry in range(len(logs.documents(game))):
                text = self.pikepost("report", game, "--entry", entry, "--format", "json").stdout
                report = json.loads(text, object_pairs_hook=note)
                names.update(event["kind"] for event in report["events"])
        self.assertLess({"game-over", "restored", "on-road", "direction", "shifts"}, names)
        self.assertEqual(names - set(manual.source("pikepost-report.5").split()), set())

    def test_long_names_stay_within_the_margin(self):
        name = "Überlänge" * 6
        scenario = harness.SKIRMISH.replace("A Skirmish", name).replace(
            "hex: 0504", f"hex: 0504, name: {name}").replace("R2", "Reserve200")
        game = self.new_game("g", scenario=self.write("long.yaml", scenario))
        text = self.pikepost("report", game).stdout + self.play(game, "fire: [R1 at B1]").stdout
        self.assertLessEqual(max(map(len, text.splitlines())), 72)


class Opening(harness.Case):
    def test_it_gives_the_values_the_table_and_the_house_rules(self):
        scenario = harness.SKIRMISH.replace(
            "rules: musket-pike", "rules: {extends: musket-pike, types: {MP: {move: 7}}}")
        path = self.write("house.yaml", scenario)
        game = self.new_game("g", "--option", "realism", scenario=path)
        report = self.pikepost("report", game).stdout
        self.assertRegex(report, r"\n  MP militia pikes +2 +- +- +7 +2\n")
        self.assertRegex(report, r"\n  6 +D +D +D +HE +E")
        self.assertIn("Option realism", report)
        self.assertRegex(report, r"HOUSE RULES\n  M1.*MP.*7")
        self.assertEqual(self.pikepost("replay", game).stdout, report)
        self.assertIn("HOUSE RULES", self.pikepost("scenarios", path).stdout)

    def test_a_word_as_a_mark_keeps_to_its_hex(self):
        scenario = harness.SKIRMISH.replace("12x10", "12x10\n  marks: {Windmill: 0304}")
        game = self.new_game("g", scenario=self.write("mill.yaml", scenario))
        report = self.pikepost("report", game).stdout
        self.assertIn("\n  04   .   (Win)  R1 ", report)
        self.assertIn("(Win) landmark Windmill at 0304", report)
        self.assertIn("Mark Windmill at 0304 is only a landmark", report)

    def test_outlook_leaves_the_map_alone(self):
        report = self.pikepost("scenarios", "edgehill").stdout
        lines = report.partition("\nMAP\n")[2].splitlines()
        self.assertGreater(len(lines), 40)
        self.assertEqual([line for line in lines if line and not line.startswith("  ")], [])


class Story(harness.Case):
    def play_out(self, game):
        for _ in range(2):
            if not self.show(game)["over"]:
                self.pikepost("set", game, "--player", f"{self.show(game)['side']}=bot")
        return self.pikepost("report", game).stdout

    def test_its_figures_agree_and_a_replay_tells_the_same(self):
        for battle in "edgehill", "pydna":
            game = self.new_game(battle, scenario=battle)
            report = self.play_out(game)
            armies = json.loads(self.pikepost("report", game, "--format", "json").stdout)["armies"]
            scores = re.findall(r"(\d+) of (\d+) left: (\d+) destroyed(?:, (\d+) fled)?", report)
            rows = re.findall(r"(?m)^  \d+ +#* ?(\d+)( \(.*?\))? +#* ?(\d+)( \(.*\))?$", report)
            for side, army in enumerate(armies):
                left, worth, destroyed, fled = (int(figure or 0) for figure in scores[side])
                self.assertEqual((worth, destroyed + fled), (army["worth"], army["lost"]))
                self.assertEqual((left, int(rows[-1][2 * side])), (worth - army["lost"], left))
                losses = "".join(row[2 * side + 1] for row in rows)
                self.assertEqual(sum(map(int, re.findall(r"-(\d+)", losses))), destroyed)
            self.assertIn("First blood", report)
            last = len(logs.documents(game)) - 1
            self.assertEqual(
                self.pikepost("replay", game / "seed-log.yaml", "--entry", last).stdout, report)

    def test_it_leaves_out_what_was_rolled_back(self):
        game = self.new_game("g", scenario="edgehill")
        whole = self.play_out(game)
        end = len(logs.documents(game)) - 1
        for side in "royalists", "parliament":
            self.pikepost("set", game, "--player", f"{side}={side}@example.org")
        self.pikepost("rollback", game, "--to", 1, "--reason", "again")
        self.assertIn("Neither side lost a unit.", self.play(game, "resign: yes").stdout)
        self.pikepost("rollback", game, "--to", end, "--reason", "as it was")
        story = re.search(r"(?s)THE STORY.*?\n\n.*?\n\n", whole)[0]
        self.assertIn(story, self.pikepost("report", game).stdout)


class Templates(harness.Case):
    def test_untouched_it_is_refused_and_its_examples_play(self):
        game = self.new_game("g", scenario="granicus")
        template = self.pikepost("template", game).stdout
        refusal = self.pikepost("turn", game, "-", stdin=template, code=harness.BAD_DATA)
        self.assertIn("say nothing", refusal.stderr)
        played = self.pikepost("turn", game, "-", stdin=template.replace("\n#- ", "\n- "))
        self.assertIn("\nMOVEMENT\n", played.stdout)


class Demo(harness.Case):
    def test_it_plays_in_a_new_folder(self):
        self.write("pikepost-demo/mine", "kept")
        output = self.pikepost("demo").stdout
        game = self.folder / "pikepost-demo-2"
        self.assertEqual(harness.snapshot(self.folder / "pikepost-demo"), {"mine": b"kept"})
        self.assertIn("is routed", output.replace("are routed", "is routed"))
        self.assertIn("Verified: Edgehill", output)
        self.assertIn("./pikepost-demo-2/map.png", output)
        self.assertEqual((game / "map.png").read_bytes()[1:4], b"PNG")
        self.assertTrue(list(game.glob("mail/*.eml")))
        self.assertFalse(list(game.glob("outbox/*")))

    def test_a_folder_in_use_is_left_alone(self):
        self.write("mine/notes", "kept")
        self.pikepost("demo", "mine", code=harness.BAD_DATA)
        self.assertEqual(harness.snapshot(self.folder / "mine"), {"notes": b"kept"})


class Tutorial(harness.Case):
    def test_its_commands_print_what_it_shows(self):
        variables = ""
        for block in manual.blocks("pikepost-tutorial.7"):
            for command, shown in manual.commands(block):
                if re.match(r"\w+=", command):
                    variables += command
                    continue
                refused = shown.startswith("orders.txt:")
                if refused:
                    shown = " ".join(shown.split())  # one line, which the page has to wrap
                result = self.shell(variables + command, code=harness.BAD_DATA if refused else 0)
                pattern = "".join("(?:.*\n)*?" if line == "..." else re.escape(line) + "\n"
                                  for line in shown.splitlines())
                printed = result.stderr if refused else result.stdout
                self.assertTrue(re.fullmatch(pattern, printed), f"{command}{printed}")


if __name__ == "__main__":
    harness.main()
