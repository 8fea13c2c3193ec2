"""A club as its members and its host use it."""

import json
import shutil

import clubs
import harness
from clubs import ANN, BATTLE, BOB, CAT
from postal import ADMIN, letter, prose, reply, text

GAME = f"{BATTLE}-1"


class Joining(clubs.Case):
    def test_a_newcomer_plays_a_teaching_battle_after_three_replies(self):
        self.assert_says(self.only(self.writes(ANN, "Hello,\nhelp\nAnn")), "The Pike Club", '"yes"')
        self.assert_says(self.asks(ANN, "yes"), "Under what name")
        self.assert_says(self.asks(ANN, "join Ann Lee"), "Welcome to The Pike Club, Ann Lee.")
        report = self.asks(ANN, "play")
        while "rematch" not in text(report):
            report = self.only(self.send(reply(report, "ok")))
        self.assertIn("unrated: bot", self.lines("result")[0])
        self.host("verify", GAME)
        again = self.only(self.send(reply(report, "Thanks, that was fun.\nRematch!")))
        self.assertIn(f"[pikepost {BATTLE}-2]", again["Subject"])
        self.assertIn("players: [0, 1]", self.lines("match")[1])

    def test_a_name_alone_is_taken_only_when_it_has_been_asked_for(self):
        self.enrol(BOB)
        self.writes(ANN, "How do I join?")
        self.assert_says(self.asks(ANN, "Ann"), "To go ahead")
        self.assert_says(self.asks(ANN, "yes"), "Under what name")
        self.assert_says(self.asks(ANN, "No thanks"), "Under what name")
        self.assert_says(self.asks(ANN, "Bob"), "That name is taken")
        self.assert_says(self.asks(ANN, "Hello,\nMy name is Ann Lee.\nRegards"),
                         "Welcome to The Pike Club, Ann Lee.")

    def test_the_subject_may_be_the_command(self):
        self.writes(ANN, "", "Join Zoë O'Neill")
        self.assertEqual(self.members(), {})
        self.asks(ANN, "Yes please.\n\nSent from my iPhone")
        self.assertEqual(self.members()["Zoë O'Neill"]["address"], ANN)

    def test_he_may_ask_politely(self):
        for address, words in (ANN, "I would like to join"), (BOB, "Can I join your club?"):
            self.assert_says(self.only(self.writes(address, words)), "asked about")

    def test_names_are_unique_limited_and_harmless(self):
        self.enrol(BOB)
        self.writes(ANN, "join BÖB")
        self.assert_says(self.asks(ANN, "yes"), "That name is taken")
        for name in ["x" * 25, "bot", "<b>Ann</b>", "a@example.org", "Bоb", "--help"]:
            self.assert_says(self.asks(ANN, f"join {name}"), "That cannot be a name")
        self.assertEqual(list(self.members()), ["Bob"])

    def test_the_host_approves_or_refuses(self):
        self.configure("join: approve")
        for address, name in (ANN, "Ann"), (BOB, "Bob"):
            self.writes(address, f"join {name}")
            self.assert_says(self.only(self.says(address, "yes"), ADMIN), address, "club approve")
        self.assert_says(self.asks(ANN, "play"), "The host approves each")
        self.assertIn("2 for you to approve", self.host("status").stdout)
        self.host("club", "approve", "ann")
        self.host("club", "remove", "Bob")
        mails = self.cron()
        self.assert_says(self.only(mails, ANN), "Welcome")
        self.assert_says(self.only(mails, BOB), "has not approved")
        self.assertEqual(list(self.members()), ["Ann"])

    def test_strangers_get_no_answer_from_a_closed_club_or_with_none(self):
        self.configure("join: closed")
        self.assertEqual(self.writes(ANN, "join Ann"), [])
        self.config.write_text(self.plain_config)
        self.assertEqual(self.writes(ANN, "help"), [])
        self.host("receive", stdin=letter(ANN, "join Ann").as_bytes())
        self.assertEqual(self.smtp.take(), [])
        self.host("club", "members", code=harness.BAD_CONFIG)

    def test_one_who_leaves_and_comes_back_is_who_he_was(self):
        self.enrol(ANN, BOB)
        self.start()
        self.says(ANN, "challenge Bob edgehill")
        self.assert_says(self.asks(ANN, "leave"), "1 game running", "Please confirm")
        self.assert_says(self.only(self.says(ANN, "yes"), BOB), "has taken back challenge 2")
        self.assertEqual(list(self.members()), ["Bob"])
        self.host("club", "add", "Ann", CAT, code=harness.BAD_DATA)
        self.writes(ANN, "join Ann")
        self.asks(ANN, "yes")
        self.assertEqual(self.members()["Ann"]["games"], 1)


class Playing(clubs.Case):
    def setUp(self):
        super().setUp()
        self.enrol(ANN, BOB, CAT)

    def test_two_who_accept_one_challenge_get_one_game(self):
        self.assert_says(self.asks(ANN, f"play {BATTLE} as blue, simultaneous and hidden"),
                         "Your challenge 1")
        self.assert_says(self.asks(BOB, "games"), "Ann offers anybody", "you as red", "accept 1")
        self.post(reply(self.latest[BOB], "accept 1"))
        mails = self.says(CAT, "accept 1")
        self.assert_says(self.only(mails, CAT), "Challenge 1 is not open")
        self.assertEqual(self.names(), [GAME])
        self.assertEqual(self.show(GAME)["awaiting"], ["red", "blue"])
        self.assertIn("Ann", text(self.only(mails, BOB)))
        self.assertNotIn(ANN, self.only(mails, BOB).as_string())

    def test_a_personal_challenge_is_declined_taken_back_or_lapses(self):
        for _ in range(2):
            challenge = self.only(self.says(ANN, "challenge bob to edgehill"), BOB)
            self.assert_says(challenge, "Ann challenges you to edgehill")
            if len(self.lines("challenge")) == 1:
                self.assert_says(self.asks(CAT, "accept 1"), "was not made to you")
                self.assert_says(self.only(self.says(BOB, "decline"), ANN), "Bob declines")
        self.assert_says(self.asks(BOB, "cancel 2"), "not yours")
        self.assert_says(self.only(self.says(ANN, "take back 2"), BOB), "has taken back")
        self.asks(ANN, "play zama")
        self.assertEqual([mail for mail in self.cron(days=13) if mail["To"] != ADMIN], [])
        self.assert_says(self.only(self.cron(days=1), ANN), "has lapsed")

    def test_a_match_goes_by_wins(self):
        self.says(ANN, f"challenge Bob {BATTLE} match")
        self.says(BOB, "accept")
        self.assertEqual(self.names(), [f"{GAME}a", f"{GAME}b"])
        self.resign(f"{GAME}a", "red")
        self.resign(f"{GAME}b", "blue")
        self.cron()
        self.assert_says(self.latest[BOB], "You have won match 1", "You won 2 games and lost 0")
        self.assert_says(self.latest[ANN], "You have lost match 1")
        self.assertNotIn("unrated", self.record())

    def test_two_who_ask_for_a_rematch_get_one_with_the_sides_swapped(self):
        self.start()
        self.resign(GAME, "red")
        reports = self.cron()
        self.assert_says(self.only(reports, ANN), "rematch")
        self.assert_says(self.only(self.send(reply(self.only(reports, ANN), "rematch")), BOB),
                         "Ann challenges you")
        self.assertEqual(len(self.send(reply(self.only(reports, BOB), "rematch"))), 2)
        self.assertIn("players: [2, 1]", self.lines("match")[1])

    def test_orders_and_a_command_share_a_mail(self):
        report, _ = self.start()
        mails = self.send(reply(report, "ok\naway until 12 October"))
        self.assert_entries(1, GAME)
        self.assertEqual(self.members()["Ann"]["away"], "2026-10-12T00:00:00Z")
        self.assertFalse(any("understood" in mail["Subject"] for mail in mails))

    def test_chat_and_messages_in_a_game_are_no_commands(self):
        report, _ = self.start()
        before = self.record()
        mails = self.send(reply(report, "Challenge accepted!\nplay on\nsay nice; rematch\nok"))
        self.assertFalse(any("[pikepost club]" in mail["Subject"] for mail in mails))
        self.assertEqual(self.record(), before)

    def test_mistakes_get_the_sentence_that_was_meant(self):
        self.asks(BOB, "play zama")
        for typed, meant in [
                ("play edghill against bot as parlament",
                 "play edgehill against bot as parliament"),
                ("chalenge Bob edgehill", "challenge Bob to edgehill"),
                ("challenge Bbo zama simultanous", "challenge Bob to zama simultaneous"),
                ("challenge Bob", f"challenge Bob to {BATTLE}"),
                ("acept 1", "accept 1"), ("memebrs", "members"),
                ("play edgehill as romans", "the sides are royalists and parliament"),
                ("play /etc/passwd", "names no battle"), ("challenge Zebedee zama", "No member"),
                ("away until 12/3", "away until 12 October 2026"),
                ("away until 1 March", "away until 4 November 2026"),
                ("accept 1 tomorrow", "not understood"), ("What now?", "no command")]:
            with self.subTest(typed):
                self.assert_says(self.asks(ANN, typed), meant)
        self.assertEqual((len(self.lines("challenge")), self.names()), (1, []))

    def test_a_yes_takes_the_sentence_that_was_meant(self):
        self.assert_says(self.asks(ANN, "play edghill"), "Did you mean this? play edgehill")
        self.assert_says(self.asks(ANN, "yes"), "cancel 1")
        question = self.asks(BOB, "acept 1")
        self.assert_says(question, "Did you mean this? accept 1")
        self.assertNotIn("no command", prose(question))
        self.says(BOB, "yes")
        self.assertEqual(self.names(), ["edgehill-1"])

    def test_every_example_in_the_help_is_understood(self):
        examples = [line.strip() for line in text(self.asks(ANN, "help")).splitlines()
                    if line.startswith("  ")]
        self.assertGreater(len(examples), 15)
        for example in examples:
            answer = " ".join(map(prose, self.says(ANN, example)))
            self.assertNotRegex(answer, "not (quite )?understood|no command|^$", example)

    def test_the_bot_plays_at_the_level_that_is_asked_for(self):
        for who, words, level in [
                (ANN, "play", "easy"), (ANN, f"play {BATTLE} against bot", "normal"),
                (BOB, f"play {BATTLE} against the normal bot", "normal"),
                (CAT, "play edgehill against bot", "normal"),
                (CAT, f"play {BATTLE} against bot:easy", "easy"),
                (CAT, "play the hard bot at edgehill", "hard")]:
            self.assert_says(self.asks(who, words), f"the {level} bot plays")
        self.assert_says(self.asks(CAT, "games"), "against the hard bot")
        self.assert_says(self.asks(BOB, "play edghill against the hard bot"),
                         "Did you mean this? play edgehill against hard bot")

    def test_a_rematch_keeps_the_level(self):
        report = self.asks(ANN, f"play {BATTLE} against the hard bot")
        self.order(report, "resign: yes")
        again = self.only(self.says(ANN, "rematch 1"))
        self.assert_says(again, "the hard bot plays Red")
        self.assert_entries(1, f"{BATTLE}-2")

    def test_lists_have_names_and_no_addresses(self):
        self.start()
        answer = self.asks(ANN, "members; games\nbattles\nstandings")
        self.assert_says(answer, "Bob 1 game running", f"{GAME} against Bob", "gaugamela")
        for part in answer.walk():
            self.assertNotIn(b"@example.org", part.get_payload(decode=True) or b"")

    def deadline(self):
        return self.status(GAME)["deadline"]

    def test_a_holiday_stops_his_clock_and_back_gives_what_was_left(self):
        self.start()
        self.assertEqual(self.deadline(), "2026-10-08T13:02:00Z")
        self.assert_says(self.only(self.says(ANN, "away for 20 days"), BOB), "Ann is away")
        self.assertEqual(self.deadline(), "2026-10-28T13:02:00Z")
        self.assertEqual([mail for mail in self.cron(days=15) if mail["To"] != ADMIN], [])
        self.assert_says(self.asks(ANN, "I'm back"), "14 days of holiday left")
        self.assertEqual(self.deadline(), "2026-10-23T13:03:00Z")
        self.assert_says(self.asks(ANN, "away for 3 weeks"), "more holiday than you have")

    def test_a_day_of_the_week_is_the_first_such_after_today(self):
        for typed, day in ("until Tuesday", 6), ("till sun", 11), ("until next Monday", 12):
            self.says(ANN, f"away {typed}")
            self.assertEqual(self.members()["Ann"]["away"], f"2026-10-{day:02}T00:00:00Z")

    def test_a_turn_that_begins_during_a_holiday_has_its_whole_time_after_it(self):
        report, _ = self.start()
        self.says(BOB, "away until 20 Oct")
        self.send(reply(report, "ok"))
        self.assertEqual(self.deadline(), "2026-10-23T00:00:00Z")

    def test_a_holiday_asked_for_at_the_last_moment_saves_the_turn(self):
        self.start()
        self.cron(days=3)
        self.wait(hours=23, minutes=59, seconds=30)
        self.says(ANN, "away for 2 days")
        self.assert_entries(0, GAME)
        self.cron(days=3)
        self.assert_entries(1, GAME)

    def test_an_address_is_confirmed_from_both_ends_and_carried_into_games(self):
        new = "ann.lee@example.org"
        report, _ = self.start()
        self.assert_says(self.asks(ANN, f"address Ann <{new}>"), "Please confirm", new)
        self.only(self.says(ANN, "yes"), new)
        self.assertEqual(self.members()["Ann"]["address"], ANN)
        self.assertEqual(sorted(mail["To"] for mail in self.says(new, "yes")), [new, ANN])
        self.assertEqual(self.members()["Ann"]["address"], new)
        orders = reply(report, "ok")
        orders.replace_header("From", new)
        self.assertEqual(sorted(mail["To"] for mail in self.send(orders)), [new, BOB])
        self.resign(GAME, "red")
        self.cron()
        self.assertNotIn("unrated", self.lines("result")[0])


class Hosting(clubs.Case):
    def setUp(self):
        super().setUp()
        self.enrol(ANN, BOB)

    def new(self, name, *flags, blue="Bob"):
        self.host("new", name, "--scenario", BATTLE, "--player", "red=ann",
                  "--player", f"blue={blue}", *flags)

    def test_which_games_are_rated(self):
        self.host("club", "add", "Olga", ADMIN)
        cases = [("fair", [], "Bob", None), ("seeded", ["--seed", "s"], "Bob", "seed"),
                 ("lone", [], "bot", "bot"), ("visited", [], CAT, "guest"),
                 ("own", [], "Olga", "host"), ("frozen", ["--host-side", "blue"], "Olga", None)]
        for name, flags, blue, why in cases:
            self.new(name, *flags, blue=blue)
            self.resign(name, "red")
            self.cron()
            self.assertRegex(self.lines("result")[-1], f"game: {name},.*winner: 2, .*resignation"
                             + (f", unrated: {why}}}" if why else "}"))

    def test_a_rollback_reopens_a_game_which_is_then_not_rated(self):
        self.new("g")
        self.resign("g", "red")
        self.cron()
        self.host("rollback", "g")
        self.cron()
        self.assertEqual((len(self.lines("reopen")), self.members()["Ann"]["games"]), (1, 1))
        self.resign("g", "blue")
        self.cron()
        self.assertRegex(self.lines("result")[1], "winner: 1, .*unrated: corrected")

    def test_a_forfeit_is_recorded_by_the_pass_that_makes_it(self):
        self.new("g", "--on-miss", "forfeit")
        self.cron()
        self.run_out()
        self.assertIn("ending: forfeit}", self.lines("result")[0])

    def test_a_game_that_is_renamed_or_copied_counts_once(self):
        self.new("g")
        self.cron()
        (self.games / "g").rename(self.games / "h")
        self.resign("h", "red")
        shutil.copytree(self.games / "h", self.games / "i")
        self.cron()
        self.assertEqual((len(self.lines("match")), len(self.lines("result"))), (1, 1))

    def test_an_idle_pass_does_not_read_the_record(self):
        self.new("g")
        self.cron()
        record = self.games / ".club/record.yaml"
        record.write_text(record.read_text().replace("member: 1", "member: 9"))
        self.assertEqual(self.cron(minutes=5), [])
        self.assertIn("record.yaml:", self.host("doctor", code=harness.BAD_DATA).stderr)

    def test_mail_waits_while_the_record_is_damaged(self):
        record = self.games / ".club/record.yaml"
        good = record.read_text()
        record.write_text(good.replace("format: 1", "format: 2"))
        self.post(reply(self.latest[ANN], "games"))
        self.cron(code=harness.BAD_DATA)
        self.assertIn("later version", self.complaint)
        record.write_text(good)
        self.assert_says(self.only(self.cron(), ANN), "You have no game")

    def test_commands_explain_their_refusals(self):
        for words, code, reason in [
                (["club", "add", "ANN", CAT], harness.BAD_DATA, "is taken"),
                (["club", "add", "Cat", "Bob+x@example.org"], harness.BAD_DATA, "Bob's address"),
                (["club", "add", "Cat"], harness.USAGE, "NAME ADDRESS"),
                (["club", "remove", "Bbo"], harness.BAD_DATA, "did you mean 'Bob'"),
                (["club", "list"], harness.USAGE, "members"),
                (["new", "g", "--scenario", BATTLE, "--player", "red=Cat"], harness.BAD_DATA,
                 "no member 'Cat'")]:
            self.assertIn(reason, self.host(*words, code=code).stderr)

    def test_an_announcement_reaches_each_member_as_text(self):
        self.host("club", "announce", "-", "--subject", "Spring", stdin="Meet <b>here</b>.\n")
        self.assertEqual(len(json.loads(self.host("status", "--format", "json").stdout)
                             ["stuck_mail"]), 2)
        self.host("send")
        mails = self.smtp.take()
        self.assertEqual([mail["To"] for mail in mails], [ANN, BOB])
        self.assertIn("Meet &lt;b&gt;here", mails[0].get_body(("html",)).get_content())


if __name__ == "__main__":
    harness.main()
