"""The routine notes: what each row says when it is read by itself."""

from collections.abc import Sequence

from mastermind_qt.core import Rules, Turn
from mastermind_qt.core.facts import Fact
from mastermind_qt.reasoning import FAMILIES, Family, Technique, explain


def routine_facts(rules: Rules, turns: Sequence[Turn]) -> list[Fact]:
    techniques = [each for each in Technique if each not in FAMILIES[Family.SUPPOSING]]
    steps = (step for turn in turns for step in explain(rules, [turn], techniques=techniques))
    return [fact for step in steps for fact in step.states]
