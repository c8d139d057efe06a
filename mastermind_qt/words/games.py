"""What each game is called, and how it is described."""

import re
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QDate, QLocale

from mastermind_qt.core import Rules
from mastermind_qt.core.match import Player
from mastermind_qt.core.modes import Breaker, Kind
from mastermind_qt.core.presets import CUSTOM
from mastermind_qt.core.session import Session, Standing
from mastermind_qt.ui.art.pieces import PieceSet

from .translate import tr


class About(NamedTuple):
    title: str
    line: str


def about(kind: str) -> About:
    """A preset that has no words here goes by its name."""
    games: dict[str, tuple[str, str]] = {
        "classic": (tr("Classic"), tr("Crack four hidden pegs in ten rows.")),
        "unique": (tr("Unique colours"), tr("No colour appears twice in the code.")),
        "easy": (tr("Easy"), tr("No repeats, and two more rows.")),
        "medium": (tr("Medium"), tr("Five pegs and eight colours.")),
        "hard": (tr("Hard"), tr("Like Medium, but colours may repeat.")),
        "family": (tr("Family"), tr("Big pegs and a spare row.")),
        "junior": (tr("Junior"), tr("Three pegs, each with its own mark.")),
        "robots-easy": (tr("Robots: Easy"), tr("Find four of five robots.")),
        "robots-medium": (tr("Robots: Medium"), tr("Find four of six robots.")),
        "robots-hard": (tr("Robots: Hard"), tr("Find five of eight robots.")),
        "super": (tr("Super"), tr("Five pegs, eight colours, twelve rows.")),
        "bulls-and-cows": (tr("Bulls and Cows"), tr("The old pencil game, with digits.")),
        "puzzle-easy": (tr("Puzzle: Easy"), tr("Three pegs. One code fits; one try.")),
        "puzzle-medium": (tr("Puzzle: Medium"), tr("Four pegs. One code fits; one try.")),
        "puzzle-hard": (tr("Puzzle: Hard"), tr("Five pegs. One code fits; one try.")),
        CUSTOM: (tr("Custom"), tr("Choose the pegs, colours and rows.")),
        Kind.DAILY: (tr("Daily code"), tr("One code a day, the same for everyone.")),
        Kind.SHARED: (tr("Shared game"), tr("Open a game that a friend sent you.")),
        Kind.OWN_CODE: (tr("Your own code"), tr("Set a code for someone else to crack.")),
        Kind.MATCH: (tr("Match"), tr("Two players take turns, for points.")),
        Kind.COMPUTER: (tr("Computer guesses"), tr("It tries to crack a code of yours.")),
        Kind.COMPUTER_MATCH: (tr("Computer match"), tr("Take turns against the computer.")),
        Kind.TRICKSTER: (tr("The Trickster"), tr("It has no code, yet it never lies.")),
    }
    return About(*games.get(kind, (kind.replace("-", " ").capitalize(), "")))


def strengths() -> dict[Breaker, str]:
    return {
        Breaker.BEGINNER: tr("Beginner"),
        Breaker.STEADY: tr("Steady"),
        Breaker.SOLVER: tr("Master"),
    }


def player_name(player: Player) -> str:
    # A very long word gets an invisible place to wrap, since a label breaks only between words.
    name = re.sub(r"(\S{12})(?=\w\S{4})", "\\1\u200b", player.name)
    return tr("Computer") if player.breaker else name


def title(session: Session) -> str:
    return about(session.mode.preset.name if session.practice else session.kind).title


def why_kept_apart(standing: int) -> str:
    reasons: dict[int, str] = {
        Standing.ASSISTED: tr("with hints"),
        Standing.REPLAY: tr("replay"),
        Standing.FRIEND: tr("a friend's code"),
    }
    return reasons.get(standing, "")


def day_name(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


def board_line(rules: Rules, pieces: PieceSet) -> str:
    words = pieces.words()
    repeats = words.never_repeat if rules.unique_code else words.may_repeat
    return " · ".join((pieces.code_length(rules.pegs), pieces.counted(rules.colours), repeats))


def subtitle(session: Session, pieces: PieceSet) -> str:
    parts = [board_line(session.rules, pieces)]
    if session.practice:
        parts.insert(0, tr("Practice"))
    elif session.day:
        parts = [day_name(session.day), *[tr("Replay")] * (session.standing is Standing.REPLAY)]
    elif match := session.scoreboard:
        parts.insert(0, "{} – {}".format(*match.scores))
    elif session.standing is Standing.REPLAY:
        parts.insert(0, tr("Replay"))
    elif session.mode.breaker:
        parts.insert(0, strengths()[session.mode.breaker])
    return " · ".join(parts)
