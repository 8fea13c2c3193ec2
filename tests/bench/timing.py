"""Timing whole processes. What is compared runs by turns in one loop; each figure is a median,
and a ratio is that of each round, so that a machine whose speed wanders slows both sides alike."""

import os
import statistics
import subprocess
import sys
from collections import namedtuple
from operator import attrgetter
from pathlib import Path

PROGRAM = os.environ["PIKEPOST"]
BASELINE = os.environ.get("PIKEPOST_BASELINE")
TOOLS = Path(sys.argv[1]).resolve()
VERSION = [PROGRAM, "--version"]

Cost = namedtuple("Cost", "ms processor_ms mib rounds", defaults=[()])


def pikepost(*arguments, text=None, program=PROGRAM):
    return subprocess.run([program, *map(str, arguments)], input=text, text=True, check=True,
                          stdout=subprocess.PIPE).stdout


def measure(command, stdin=None):
    wall, processor, kib = subprocess.check_output([TOOLS / "measure", *map(str, command)],
                                                   input=stdin).split()
    return Cost(float(wall) * 1000, float(processor) * 1000, int(kib) / 1024)


def race(rounds, *runners):
    costs = [[runner() for runner in runners] for _ in range(rounds)]
    return [Cost(*map(statistics.median, zip(*(cost[:3] for cost in column))), column)
            for column in zip(*costs)]


def tell(what, figures, value, target=None, at_least=False):
    verdict = ""
    if target is not None:
        met = value >= target if at_least else value <= target
        verdict = f" {'>=' if at_least else '<='} {target:<5.3g}{'met' if met else 'MISSED'}"
    print(f"{what:<36}{figures:<28}{value:>7.2f}{verdict}", flush=True)


def compare(what, cost, base, target=None, processor_target=None):
    for name, field, most in [(what, "ms", target),
                              ("  processor time", "processor_ms", processor_target)]:
        pick = attrgetter(field)
        ratios = [pick(ours) / pick(theirs) for ours, theirs in zip(cost.rounds, base.rounds)]
        tell(name, f"{pick(cost):.1f} ms / {pick(base):.1f} ms", statistics.median(ratios), most)
