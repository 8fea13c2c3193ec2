"""The benchmarks that need a host and a mail server. run.py calls them."""

import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import costly
import faulty
import mangle
import postal
import servers
from sink import Sink
from timing import BASELINE, PROGRAM, VERSION, compare, measure, pikepost, race, tell

GAMES = int(os.environ.get("BENCH_GAMES", 1000))
START, SOON = "2026-01-01T00:00:00Z", "2026-01-01T01:00:00Z"
PAST_DEADLINE, PAST_GRACE = "2026-01-04T01:00:00Z", "2026-01-06T00:00:00Z"


class Host:
    """Its games are made by `program`."""

    def __init__(self, folder, smtp, program=PROGRAM, **keys):
        self.folder, self.program = folder, program
        self.games = folder / "games"
        self.games.mkdir(parents=True)
        self.configure = partial(servers.write_config, games=self.games, smtp=smtp.settings, **keys)
        self.config = self.configure(folder / "config.yaml")

    def run(self, *words, now=START, text=None):
        return pikepost(*words, "--config", self.config, "--now", now, text=text,
                        program=self.program)

    def time(self, program, command, now, stdin=None):
        return measure([program, command, "--config", self.config, "--now", now], stdin)

    def new(self, name, red, blue, scenario="teaching-musket-pike"):
        self.run("new", name, "--scenario", scenario, "--player", f"red={red}",
                 "--player", f"blue={blue}")

    def heading(self, game):
        return "".join(re.findall(r"(?m)^(?:game|side|turn|password): .*\n",
                                  self.run("template", game)))

    def save(self, name):
        return shutil.move(self.games / name, self.folder / name)

    def restore(self, saved, names):
        """Leaves it with copies of one game, and nothing else."""
        shutil.rmtree(self.games)
        for name in names:
            shutil.copytree(saved, self.games / name)
        os.sync()


def server(folder):
    return servers.SmtpServer(servers.Authority(folder))


def mailed(folder):
    """The baseline makes the game and the orders, so that both programs play the same turn."""
    with server(folder) as smtp:
        host = Host(folder, smtp, BASELINE or PROGRAM)
        host.run("new", "hill", "--scenario", "edgehill", "--seed", "bench", "--player",
                 f"royalists={postal.RED}", "--player", f"parliament={postal.BLUE}")
        for _ in range(10):
            host.run("turn", "hill", "-", text=host.run("bot", "hill"))
        host.run("cron")
        report = [sent for sent in smtp.take() if sent.rcpt_tos == [postal.RED]][-1]
        lines = re.sub(r"(?m)^(#|game:|side:|turn:|password:).*\n", "", host.run("bot", "hill"))
        answer = bytes(postal.reply(report, postal.orders(report, f"{lines}final: yes")))
        saved = host.save("hill")

        def receive(program):
            host.restore(saved, ["hill"])
            cost = host.time(program, "receive", SOON, answer)
            assert sum("map.png" in postal.attachments(sent) for sent in smtp.take()) == 2
            return cost

        other = partial(receive, BASELINE) if BASELINE else partial(measure, VERSION)
        compare(f"Mailed Edgehill turn / {'baseline' if BASELINE else '--version'}",
                *race(21, partial(receive, PROGRAM), other),
                processor_target=2 / 3 if BASELINE else None)


def plain_host(folder, smtp, *passes):
    """Full of copies of a game that has had these passes."""
    host = Host(folder, smtp, BASELINE or PROGRAM)
    host.new("g", postal.RED, postal.BLUE)
    for now in passes:
        host.run("cron", now=now)
    smtp.take()
    host.restore(host.save("g"), [f"g{number}" for number in range(GAMES)])
    return host


def cron(folder):
    """Each due pass has a new host, since ext4 is slow to make files after many are removed."""
    with Sink(servers.Authority(folder)) as smtp:
        idle = plain_host(folder / "idle", smtp, START, PAST_DEADLINE)
        compare(f"Idle cron, {GAMES:,} games / --version",
                *race(21, partial(idle.time, PROGRAM, "cron", PAST_DEADLINE),
                      partial(measure, VERSION)), 10)
        connections = []

        def due(program):
            host = plain_host(folder / f"due{len(connections)}", smtp, START, PAST_DEADLINE)
            before = smtp.connections
            cost = host.time(program, "cron", PAST_GRACE)
            assert len(smtp.take()) == 2 * GAMES
            connections.append(smtp.connections - before)
            return cost

        cost, *base = race(5, *(partial(due, each) for each in (PROGRAM, BASELINE) if each))
        tell(f"{GAMES:,} turns due, SMTP connections",
             f"{cost.ms / 1000:.1f} s, {cost.mib:.0f} MiB", max(connections), 1)
        if BASELINE:
            compare(f"{GAMES:,} turns due / baseline", cost, *base, 1 / 3)


def club(folder):
    """A member for each game, half of which are over, against the baseline's plain games."""
    with Sink(servers.Authority(folder)) as smtp:
        plain = plain_host(folder / "plain", smtp, START)
        host = Host(folder / "club", smtp,
                    club={"name": "Bench", "join": "open", "max-members": GAMES})
        duel = folder / "duel.yaml"  # quick to set up, and an idle pass opens no game
        duel.write_text(faulty.DUEL)

        def enrol(number):
            host.run("club", "add", f"Member{number}", f"m{number}@example.org")

        def start(number):
            host.new(f"g{number}", f"Member{number}", f"Member{(number - 1) % GAMES}", duel)
            if number % 2:
                host.run("turn", f"g{number}", "-", text="side: red\nturn: 1\nresign: yes\n")

        with ThreadPoolExecutor(2) as pool:
            for step in enrol, start:
                list(pool.map(step, range(GAMES)))
        site = host.configure(host.folder / "site.yaml",
                              web={"folder": "www", "url": "https://example.org/"})
        publish = partial(measure, [PROGRAM, "cron", "--config", site, "--now", SOON])
        race(2, publish)
        base, bare, with_site = race(21, partial(plain.time, plain.program, "cron", SOON),
                                     partial(host.time, PROGRAM, "cron", SOON), publish)
        compare(f"Idle club / {GAMES:,} plain games", bare, base, 2)
        compare("The same with a site", with_site, base, 2)


def mail(folder):
    """Each costly mail is a player's, in a game of its own."""
    with server(folder) as smtp:
        host = Host(folder, smtp)
        for number, (name, body) in enumerate(costly.bodies().items()):
            game, player = f"g{number}", f"red{number}@example.org"
            host.new(game, player, postal.BLUE)
            host.run("cron")
            body = body.replace(costly.HEADING.encode(), host.heading(game).encode())
            cost = host.time(PROGRAM, "receive", START, mangle.mail(player, servers.REFEREE, body))
            tell("One mail, processor seconds", name, cost.processor_ms / 1000, 1)
