"""What is said of a household's players, and of how they stand."""

from collections.abc import Mapping

from mastermind_qt.core.players import MOST_PLAYERS, VISITOR, Player
from mastermind_qt.core.seats import Person
from mastermind_qt.core.standings import DayEntry, Score

from .games import player_name, why_kept_apart
from .translate import tr, trn


def plain_name(player: Player) -> str:
    """A name to show by itself."""
    return tr("Visitor") if player.number == VISITOR else player.name


def name_of(player: Player) -> str:
    """A name to put in a sentence."""
    return player_name(Person(plain_name(player)))


def visit_is_not_kept() -> str:
    return tr("A visitor's finished games are kept only until the next visit.")


def too_many() -> str:
    return trn(
        "There is room for {n} player. Remove one first.",
        "There is room for {n} players. Remove one first.",
        MOST_PLAYERS,
    )


def day_line(entry: DayEntry, *, puzzle: bool = False) -> str:
    if not (result := entry.result):
        return tr("not finished") if entry.begun else tr("not played")
    if not result.won:
        return tr("not solved") if puzzle else tr("not cracked")
    won = tr("solved") if puzzle else trn("{n} row", "{n} rows", result.rows)
    return f"{won}, {why_kept_apart(result.eligibility)}" if result.eligibility else won


def matches_between(scores: Mapping[Player, Score]) -> str:
    (one, ours), (other, theirs) = sorted(scores.items(), key=lambda pair: -pair[1].matches_won)
    if not (ours.matches_won or ours.matches_tied):
        return ""
    won = tr(
        "Matches won: {one} {ours}, {other} {theirs}.",
        one=name_of(one),
        ours=ours.matches_won,
        other=name_of(other),
        theirs=theirs.matches_won,
    )
    tied = trn("{n} was a tie.", "{n} were ties.", ours.matches_tied)
    return f"{won} {tied}" if ours.matches_tied else won


def codes_between(scores: Mapping[Player, Score]) -> str:
    return " ".join(
        trn(
            "{name} has cracked {cracked} of {n} code set by {rival}.",
            "{name} has cracked {cracked} of {n} codes set by {rival}.",
            score.codes_tried,
            name=name_of(player),
            cracked=score.codes_cracked,
            rival=name_of(rival),
        )
        for (player, score), rival in zip(scores.items(), reversed(list(scores)), strict=True)
        if score.codes_tried
    )
