"""The long soak: python -m tests.soak.run --actions 100000 --seed 1"""

import argparse
import faulthandler
import os
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from mastermind_qt.app.launch import make_application
from mastermind_qt.core.game_types import GAME_TYPES
from mastermind_qt.core.presets import PUZZLES

from . import fidgeting
from .census import growth, keep_one_heap, take_census, typical
from .soak import RENEWALS, play, seated

# Each stretch: its name, its share of the run in twentieths, and what may renew the window.
_STRETCHES = (
    ("with restarts", 5, RENEWALS),
    ("with no restart", 8, {}),
    ("with language changes", 3, {fidgeting.change_language: 2}),
    ("with restarts again", 4, RENEWALS),
)
_OUTCOMES = (
    *("lesson finished", "copy saved", "CSV saved", "file brought in", "daily backup checked"),
    *("restored from a backup", "guest joined", "guest came back", "guest turned away"),
    *("table continued after a restart", "table closed"),
)
# These go on to another position, and seldom end their game.
_NO_END = {"lesson", "mistakes"}
_ACTIONS_PER_GAME = 100
# A shorter run is still filling caches at its end, and may miss a page by chance.
_LONG_RUN = 50_000


def main():
    parser = argparse.ArgumentParser(description="A seeded random player at the real window.")
    parser.add_argument("--actions", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    faulthandler.enable()
    keep_one_heap()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    make_application()
    with TemporaryDirectory() as folder, seated(Path(folder), options.seed) as hands:
        censuses = _soak(hands, options.actions)
        faults = _report_coverage(hands) + _report_growth(censuses)
    if options.actions < _LONG_RUN:
        print(f"No fault. Too short to judge growth and coverage: {'; '.join(faults) or 'fine'}.")
        return 0
    print(f"FAILED: {'; '.join(faults)}." if faults else "Passed.")
    return bool(faults)


def _soak(hands, actions):
    began, censuses = time.monotonic(), {}
    for name, parts, renewals in _STRETCHES:
        for _ in range(parts):
            play(hands, actions // 20, renewals)
            if fidgeting.restart in renewals:
                # Or the counts would depend on how long ago the last one was.
                hands.restart()
            censuses.setdefault(name, []).append(census := take_census(hands))
            progress = f"{hands.done.total():,} actions, {hands.ledger.games:,} games"
            print(f"{time.monotonic() - began:5.0f} s  {progress}, {name}: {census}", flush=True)
    return censuses


def _report_coverage(hands):
    actions, finished = hands.done.total(), hands.ledger.finished
    print(f"\n{actions:,} actions: {_listed(hands.done)}")
    print(f"{finished.total():,} finished games: {_listed(finished)}")
    print(f"Their rules: {_listed(hands.ledger.rules)}")
    print(f"Journeys: {_listed(hands.journeys)}")
    print(f"Outcomes: {_listed(hands.tally)}")
    print(f"Sought, and never found: {', '.join(sorted(hands.missed - hands.found))}")
    print(f"Pages: {', '.join(sorted(hands.pages))}")
    print(f"Dialogs: {', '.join(sorted(hands.dialogs))}")
    print(f"Boards: {len(hands.boards)} sizes, up to {'×'.join(map(str, max(hands.boards)))}")
    faults = [
        f"never saw {page}"
        for page in hands.window.workspace.page_makers
        if page not in hands.pages
    ]
    # The puzzles from before the ladder cannot be started, and chance seldom climbs above level 1.
    kinds = GAME_TYPES.keys() - {*PUZZLES, "easier-puzzles"}
    faults += [f"never finished {kind}" for kind in sorted(kinds - finished.keys() - _NO_END)]
    faults += [f"no {outcome}" for outcome in _OUTCOMES if not hands.tally[outcome]]
    if finished.total() * _ACTIONS_PER_GAME < actions:
        faults.append("too few games")
    return faults


def _report_growth(censuses):
    first, unbroken, _, last = censuses.values()
    spans = {
        "With no restart": (unbroken[:3], unbroken[-3:]),
        "Over the whole run": (first[-3:], last[-3:]),
    }
    faults = []
    for name, (early, late) in spans.items():
        print(f"{name}\n  early: {typical(early)}\n  late:  {typical(late)}")
        faults += [f"{count} grew {name.lower()}" for count in growth(early, late)]
    return faults


def _listed(counter):
    return ", ".join(f"{name} {count:,}" for name, count in counter.most_common())


if __name__ == "__main__":
    sys.exit(main())
