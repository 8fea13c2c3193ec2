"""The host's side of play by mail: receive, cron, status and set."""

import json
import os
import re
import shutil
import subprocess

import harness
import manual
import postal
import servers
from postal import (ADMIN, BLUE, OBSERVER, RED, STRANGER, attachments, form, letter, orders,
                    password, reply, text)

NEWCOMER = "nina@example.org"


class Receive(postal.Case):
    def test_final_orders_are_played_and_sent(self):
        opening = self.begin()
        mail = bytes(reply(opening, orders(opening, "pass: yes\nfinal: yes")))
        result = self.host("receive", stdin=b"From ann@example.org Mon Oct  5 13:00 2026\n" + mail)
        self.assertEqual(result.stdout + result.stderr, "")
        self.assertEqual([mail.rcpt_tos for mail in self.smtp.take()], [[RED], [BLUE]])

    def test_it_lets_no_clock_run_out(self):
        opening = self.begin()
        self.wait(days=9)
        self.host("receive", stdin=bytes(reply(opening, "Hello?")))
        self.assert_entries(0)

    def test_what_is_ignored_exits_0(self):
        self.begin()
        for mail in b"", b"\0\xff no mail", bytes(letter(STRANGER, "Hello")):
            self.host("receive", stdin=mail)
        self.assertEqual(self.cron(), [])

    def test_what_cannot_be_saved_exits_75(self):
        self.write("games/.pikepost", "not a folder")
        self.host("receive", stdin=bytes(letter(RED, "Hello")), code=harness.TRY_AGAIN)
        self.host("receive", "--config", "missing.yaml", code=harness.TRY_AGAIN)

    def test_an_answer_that_cannot_be_sent_is_no_reason_to_offer_it_again(self):
        opening = self.begin()
        self.smtp.stop()
        self.host("receive", stdin=bytes(reply(opening, orders(opening, "pass: yes"))))
        self.smtp.start()
        self.assert_says(self.only(self.cron()), "accepted")


class Cron(postal.Case):
    def test_an_idle_pass_opens_no_game(self):
        self.begin()
        (self.games / "g" / "settings.yaml").write_text("it would fail if it were read")
        before, connections = harness.snapshot(self.games), self.smtp.connections
        self.assertEqual(self.cron(days=1), [])
        self.assertEqual(harness.snapshot(self.games), before)
        self.assertEqual(self.smtp.connections, connections)

    def test_a_game_that_it_will_not_find_is_warned_of(self):
        flags = "--scenario", "teaching-musket-pike", "--player", f"red={RED}"
        self.assertIn("will not find this game", self.host("new", "./g", *flags).stderr)
        self.assertEqual(self.host("new", "games/g", *flags).stderr, "")

    def test_many_games_share_one_connection(self):
        self.begin()
        for number in range(5):
            shutil.copytree(self.games / "g", self.games / f"g{number}")
        connections = self.smtp.connections
        self.assertEqual(len(self.run_out()), 12)
        self.assertEqual(self.smtp.connections, connections + 2, "one for each pass")

    def test_games_that_are_tended_at_once_are_told_of_in_their_order(self):
        self.begin("--on-miss", "wait")
        self.cron(days=3)
        names = [f"g{number:02}" for number in range(24)]
        for name in names:
            shutil.copytree(self.games / "g", self.games / name)
        for name in names[::2]:
            (self.games / name / "settings.yaml").write_text("ruined")
        *stalled, damaged = self.cron(days=1, code=harness.BAD_DATA)
        self.assertEqual([mail["Subject"].split("]")[0] for mail in stalled],
                         [f"[pikepost {name}" for name in ["g", *names[1::2]]])
        self.assertEqual(re.findall(r"(?m)^\S*/(g\d+)/settings", self.complaint), names[::2])
        self.assert_says(damaged, names[0])
        self.assertEqual(self.cron(days=1, code=harness.BAD_DATA), [])

    def test_games_that_are_played_at_once_come_out_as_one_alone(self):
        self.begin()
        self.cron(days=3)
        names = [f"g{number:02}" for number in range(30)]
        for name in names:
            shutil.copytree(self.games / "g", self.folder / "more" / name)
        alone = self.only(self.cron(days=1), BLUE)
        shutil.copytree(self.folder / "more", self.games, dirs_exist_ok=True)
        self.smtp.recipient_replies[RED] = "450 4.2.1 Try later"
        self.smtp.asked.clear()
        reports = self.cron(code=harness.TRY_AGAIN)
        self.assertEqual([(mail["Subject"].split("]")[0], attachments(mail)) for mail in reports],
                         [(f"[pikepost {name}", attachments(alone)) for name in names])
        self.assertEqual(self.smtp.asked, [servers.REFEREE] + [RED, BLUE] * len(names))
        self.assertEqual(len({log.stat().st_mode for log in self.games.glob("*/seed-log.yaml")}), 1)

    def test_a_game_owes_nothing_to_those_that_are_played_beside_it(self):
        """A pass keeps scenarios, grounds and the text of rules from one game to the next."""
        def contents(mail):
            return [re.sub(rb"\bg\d+\b", b"g", part.get_payload(decode=True))
                    if part.get_content_maintype() == "text" else part.get_payload(decode=True)
                    for part in mail.walk() if not part.is_multipart()]

        battle = harness.SKIRMISH.replace("  stacking: 2\n", "  stacking: 2\n  deployment: AREA\n")
        battle = battle.replace("AREA", "0101-1204", 1).replace("AREA", "0105-1210")
        house = battle.replace("rules: musket-pike", "rules: {extends: musket-pike, terrain: "
                               '{clear: {colour: "#ddeecc"}}, clauses: {fire-or-move: no}}')
        fire = "fire: [R1 at 0505]"
        kinds = [(battle, fire), (house, fire), (battle, fire, "--option", "hidden"),
                 (battle, "pass: yes", "--free-setup")]
        alone = []
        for number, (scenario, lines, *flags) in enumerate(kinds):
            self.now = postal.START
            opening = self.begin(*flags, name="g00", scenario=self.write("battle.yaml", scenario))
            self.order(opening, lines)
            shutil.copytree(self.games / "g00", self.folder / f"kind{number}")
            alone += map(contents, self.cron(days=1))
            shutil.rmtree(self.games / "g00")
        copies = 13
        for number in range(copies * len(kinds)):
            kind = self.folder / f"kind{number % len(kinds)}"
            shutil.copytree(kind, self.games / f"g{number:02}")
        self.assertEqual(len(alone), 2 * len(kinds))
        for mail, expected in zip(self.cron(), alone * copies, strict=True):
            self.assertTrue(contents(mail) == expected, mail["Subject"])

    def test_passes_at_once_do_each_thing_once(self):
        opening = self.begin()
        self.post(reply(opening, orders(opening, "pass: yes\nfinal: yes")))
        command = [harness.PROGRAM, "cron", "--now", self.now.isoformat()]
        passes = [subprocess.Popen(command, env=self.env) for _ in range(4)]
        self.assertEqual([process.wait() for process in passes], [0] * 4)
        self.assertEqual(len(self.smtp.take()), 2)
        self.assert_entries(1)

    def test_a_damaged_game_stops_no_other_and_keeps_its_mail(self):
        damaged, sound = self.begin(), self.begin(name="h")
        log = self.games / "g" / "seed-log.yaml"
        backup = log.read_bytes()
        log.write_text("ruined")
        for opening in damaged, sound:
            self.post(reply(opening, orders(opening, "move:\n- R2 S\nfinal: yes")))
        self.assert_says(self.only(self.cron(code=harness.BAD_DATA), ADMIN), "g is stalled")
        self.assertIn("seed-log.yaml", self.complaint)
        self.assert_entries(1, "h")
        self.assertEqual(self.cron(code=harness.BAD_DATA), [])
        status = json.loads(self.host("status", "--format", "json").stdout)
        self.assertEqual(["error" in game for game in status["games"]], [True, False])
        self.assertEqual(len(status["unhandled_mail"]), 1)
        log.write_bytes(backup)
        self.cron(days=9)
        self.assertEqual(self.hex_of("R2"), "0202")

    def test_a_mail_that_cannot_be_handled_stops_no_other(self):
        opening = self.begin()
        self.post(reply(opening, orders(opening, "request: help")))
        self.post(reply(opening, orders(opening, "pass: yes")))
        data = self.folder / "data"
        for template in (harness.SOURCE / "templates").iterdir():
            self.write(data / "templates" / template.name, template.read_bytes())
        wording = data / "templates" / "mail.txt"
        wording.write_text(wording.read_text().replace("[howto-orders", "[mislaid"))
        self.env["PIKEPOST_DATA"] = str(data)
        mails = self.cron(code=harness.BAD_DATA)
        self.assert_says(self.only(mails, ADMIN), "set aside", "howto-orders")
        self.assert_says(self.only(mails, RED), "accepted")

    def test_a_mail_that_keeps_stopping_the_referee_is_set_aside(self):
        opening = self.begin()
        name = f"{int(self.now.timestamp())}-1.eml"
        marked = self.write(f"games/.pikepost/inbox/{name}+++",
                            bytes(reply(opening, orders(opening, "pass: yes"))))
        os.utime(marked, (0, 0))
        self.assert_says(self.only(self.cron(code=harness.BAD_DATA), ADMIN), "set aside")
        self.assertIn(name, self.host("status").stdout)
        self.assertEqual(self.cron(), [])
        (self.games / ".pikepost" / "set-aside" / name).rename(marked.with_name(name))
        self.assert_says(self.only(self.cron()), "accepted")

    def test_a_refused_report_stalls_the_game_until_the_host_acts(self):
        self.smtp.recipient_replies[RED] = "550 5.1.1 No such user"
        self.create("--on-miss", "forfeit")
        self.assert_says(self.only(self.cron(code=harness.BAD_DATA), ADMIN), "No such user")
        self.assertEqual(self.cron(days=9), [])
        self.assertIn("No such user", self.host("status").stdout)
        self.smtp.recipient_replies.clear()
        self.host("set", "g", "--resume")
        self.assertEqual(self.status()["deadline"], "2026-10-17T13:00:00Z")

    def test_with_no_admin_the_host_is_told_once_by_cron(self):
        servers.write_config(self.env["PIKEPOST_CONFIG"], games=self.games, smtp=self.smtp.settings)
        self.begin("--on-miss", "wait")
        self.cron(days=3)
        self.wait(days=1)
        self.assertIn("g is stalled", self.host("cron").stderr)
        self.assertEqual(self.cron(days=1), [])

    def test_a_later_format_is_refused_by_name(self):
        self.begin()
        desk = self.games / "g" / "post.yaml"
        desk.write_text(desk.read_text().replace("format: 1", "format: 2"))
        self.cron(code=harness.BAD_DATA)
        self.assertRegex(self.complaint, "post.yaml.*format 2")


class Set(postal.Case):
    def set(self, *flags):
        self.host("set", "g", *flags, "--send")
        return self.smtp.take()

    def test_timings(self):
        self.begin()
        mails = self.set("--deadline", "5d", "--grace", "2h", "--zone", "Asia/Tokyo")
        self.assert_says(self.only(mails, RED), "Sat 10 Oct 2026, 22:00 JST")
        self.set("--extend", "1d")
        self.assertEqual(self.status()["grace_ends"], "2026-10-11T15:00:00Z")
        self.wait(days=2)
        self.set("--deadline", "1d")
        self.assertEqual(self.status()["deadline"], "2026-10-08T13:00:00Z")

    def test_a_pause_gives_the_time_back_and_keeps_orders(self):
        opening = self.begin()
        self.wait(days=1)
        self.assert_says(self.only(self.set("--pause"), BLUE), "paused")
        self.assertEqual(self.cron(days=10), [])
        self.assert_says(self.only(self.set("--resume"), RED), "Sun 18 Oct 2026, 13:00")
        self.set("--pause")
        self.assert_says(self.only(self.order(opening, "pass: yes\nfinal: yes")), "paused")
        self.assert_entries(0)
        self.set("--resume")
        self.cron()
        self.assert_entries(1)

    def test_a_new_player(self):
        opening = self.begin()
        self.order(opening, "pass: yes\nfinal: no")
        self.wait(days=2, minutes=-1)
        mails = self.set("--player", f"red={NEWCOMER}")
        welcome = self.only(mails, NEWCOMER)
        self.assert_says(welcome, "HOW TO PLAY", "Sat 10 Oct 2026, 13:00")
        self.assertEqual(sorted(attachments(welcome)), ["map.png", "seed-log.yaml"])
        self.assertNotEqual(password(welcome), password(opening))
        for to in RED, BLUE:
            self.assert_says(self.only(mails, to), "another player")
        self.assertEqual(self.order(opening, "resign: yes"), [])
        self.assertIsNone(self.status()["orders"])
        self.move(welcome)
        self.set("--player", "blue=bot")
        self.assert_entries(2)

    def test_a_game_by_file_moves_to_mail(self):
        self.create(red="none", blue="none")
        self.play("g", "pass: yes")
        self.wait(days=30)
        welcome = self.only(self.set("--player", f"blue={BLUE}"))
        self.assertEqual(self.cron(days=1), [])
        self.order(welcome, "pass: yes\nfinal: yes")
        self.assert_entries(2)

    def test_a_new_password(self):
        opening = self.begin()
        renewed = self.only(self.set("--new-password", "red"), RED)
        self.assert_says(self.only(self.order(opening, "pass: yes")), "password is wrong")
        self.move(renewed)

    def test_observers(self):
        opening = self.begin()
        self.assertNotIn("password", text(self.only(self.set("--observer", OBSERVER), OBSERVER)))
        self.assertEqual(self.status()["observers"], [OBSERVER])
        self.set("--drop-observer", OBSERVER)
        self.assertEqual(len(self.order(opening, "pass: yes\nfinal: yes")), 2)

    def test_a_correction_is_logged_and_announced(self):
        self.begin()
        position = (self.games / "g" / "state.yaml").read_text()
        self.host("set", "g", "--position", self.write("p.yaml", position.replace("0201", "9999")),
                  code=harness.BAD_DATA)
        mails = self.set("--position", self.write("p.yaml", position.replace("0201", "0301")),
                         "--reason", "Misplaced horse")
        self.assert_says(self.only(mails, BLUE), "correction", "Misplaced horse")
        self.assertIn("turn: 1", form(self.only(mails, RED)))
        self.assertEqual(self.hex_of("R2"), "0301")
        self.assertIn("kind: correction", (self.games / "g" / "seed-log.yaml").read_text())
        self.host("verify", "g")

    def test_a_mistake_changes_nothing(self):
        self.begin()
        before = harness.snapshot(self.games)
        for flags in ([], ["--pause", "--resume"], ["--reason", "None"], ["--extend", "soon"],
                      ["--pause", "--zone", "UTC+2"], ["--grace", "1h", "--new-password", "green"],
                      ["--player", "red=a@example.org\nBcc: b@example.org"],
                      ["--drop-observer", OBSERVER]):
            self.host("set", "g", *flags, code=harness.USAGE)
        self.assertEqual(harness.snapshot(self.games), before)


class Manual(postal.Case):
    by_imap = True

    def test_from_an_account_to_a_running_game(self):
        del self.env["PIKEPOST_CONFIG"], self.env["XDG_CONFIG_HOME"]
        self.env["HOME"] = str(self.folder)
        local = {"APP-PASSWORD": servers.PASSWORD, "user: referee@example.org": "user: referee"}
        for url, server in ("smtps://mail.example.org", self.smtp), (
                "imaps://mail.example.org/INBOX", self.mailbox):
            local[url] = f"{server.url}\n  ca-file: {self.authority.ca_file}"
        for block in manual.blocks("pikepost-hosting.7"):
            for command, _ in manual.commands(block):
                for printed, here in local.items():
                    command = command.replace(printed, here)
                self.shell(command)
        recipients = {mail.rcpt_tos[0] for mail in self.smtp.mails}
        self.assertEqual(recipients, {RED, BLUE, OBSERVER, NEWCOMER})


if __name__ == "__main__":
    harness.main()
