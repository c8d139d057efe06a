"""The routine notes: what each row says when it is read by itself."""

from collections.abc import Sequence

from mastermind_qt.core import Rules, Turn
from mastermind_qt.core.facts import Fact
from mastermind_qt.reasoning import FAMILIES, Family, explain


def routine_facts(rules: Rules, turns: Sequence[Turn]) -> list[Fact]:
    steps = explain(rules, turns, techniques=FAMILIES[Family.ONE_ROW])
    return [fact for step in steps for fact in step.states]
