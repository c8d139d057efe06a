"""What each game is called, and how it is described."""

import re
from typing import NamedTuple

from mastermind_qt.core import Rules
from mastermind_qt.core.game_state import Eligibility, GameState
from mastermind_qt.core.game_types import EXERCISES, type_of
from mastermind_qt.core.game_types.base import Group
from mastermind_qt.core.game_types.daily_puzzle import DAILY_PUZZLE
from mastermind_qt.core.game_types.ladder import LEVELS, level_of
from mastermind_qt.core.match import Match
from mastermind_qt.core.names import (
    NAME_LIMIT,
    BadNameError,
    EmptyNameError,
    InvisibleNameError,
    NameTooLongError,
)
from mastermind_qt.core.presets import CUSTOM, Preset
from mastermind_qt.core.seats import Computer, SeatHolder, Strength

from .dates import day_name
from .pieces import Vocabulary, vocabulary, vocabulary_of
from .translate import isolated, once_per_language, tr, trn


class About(NamedTuple):
    title: str
    line: str


def about(kind: str) -> About:
    """A game's title and line. A preset that has no words here goes by its name."""
    unknown = kind.replace("-", " ").capitalize(), ""
    return About(*_games().get(kind, unknown))


@once_per_language
def _games() -> dict[str, tuple[str, str]]:
    return {
        "classic": (tr("Classic"), tr("Crack four hidden pegs in ten rows.")),
        "unique": (tr("Unique colours"), tr("No colour appears twice in the code.")),
        "easy": (tr("Easy"), tr("No repeats, and two more rows.")),
        "medium": (tr("Medium"), tr("Five pegs and eight colours.")),
        "hard": (tr("Hard"), tr("Like Medium, but colours may repeat.")),
        "family": (tr("Family"), tr("Big pegs and a spare row.")),
        "junior": (tr("Junior"), tr("Three pegs, each with its own mark.")),
        "robots-junior": (tr("Robots: Junior"), tr("Find three robots, each with its own mark.")),
        "robots-easy": (tr("Robots: Easy"), tr("Find four of five robots.")),
        "robots-medium": (tr("Robots: Medium"), tr("Find four of six robots.")),
        "robots-hard": (tr("Robots: Hard"), tr("Find five of eight robots.")),
        "super": (tr("Super"), tr("Five pegs, eight colours, twelve rows.")),
        "blanks": (tr("Blanks"), tr("A hole may be left blank, in the code too.")),
        "strict": (tr("Strict"), tr("Every guess must fit the rows so far.")),
        "bulls-and-cows": (tr("Bulls and Cows"), tr("The old pencil game, with digits.")),
        "first-game": (tr("Your first game"), tr("A guided game of two minutes.")),
        "coached-game": (tr("A coached game"), tr("A whole game, with the coach beside you.")),
        "lesson": (tr("Lesson"), tr("From reading marks to playing well.")),
        "mistakes": (tr("My mistakes"), tr("Try your own worst rows again.")),
        "puzzles": (tr("Puzzles"), tr("One code fits, and you have one try.")),
        "easier-puzzles": (tr("Easier puzzles"), tr("They do not move the ladder.")),
        "puzzle-easy": (tr("Puzzle: Easy"), tr("Three pegs. One code fits; one try.")),
        "puzzle-medium": (tr("Puzzle: Medium"), tr("Four pegs. One code fits; one try.")),
        "puzzle-hard": (tr("Puzzle: Hard"), tr("Five pegs. One code fits; one try.")),
        CUSTOM: (tr("Custom"), tr("Choose the pegs, colours and rows.")),
        "daily": (tr("Daily code"), tr("One code a day, the same for everyone.")),
        "daily-puzzle": (
            tr("Daily puzzle"),
            tr("Easy on Monday, hard on Sunday."),
        ),
        "shared": (tr("Shared game"), tr("Open a game that a friend sent you.")),
        "shared-puzzle": (tr("Puzzle"), tr("One code fits. You have one try.")),
        "solve": (
            tr("Solve"),
            tr("Enter any rows and their marks, from a boxed game or a riddle."),
        ),
        "own-code": (tr("Your own code"), tr("Set a code for someone else to crack.")),
        "match": (tr("Match"), tr("Two players take turns, for points.")),
        "computer": (tr("Computer guesses"), tr("It tries to crack a code of yours.")),
        "computer-match": (tr("Computer match"), tr("Take turns against the computer.")),
        "table": (tr("Tablet or phone"), tr("Play together, each on their own screen.")),
        "table-own-code": (tr("Your own code"), tr("One sets a code, and watches the others.")),
        "table-alone": (tr("Alone at the table"), tr("Everyone plays their own games.")),
        "table-match": (tr("Match"), tr("Two players take turns, for points.")),
        "table-race": (tr("Race"), tr("Everyone has the same code. Fewest rows wins.")),
        "trickster": (tr("The Trickster"), tr("It has no code, yet it never lies.")),
    }


def group_name(group: Group) -> str:
    return {
        Group.CRACK: tr("Crack a code"),
        Group.TODAY: tr("Today"),
        Group.LEARN: tr("Learn"),
        Group.CHILDREN: tr("Children"),
        Group.TOGETHER: tr("Together"),
        Group.MORE: tr("More"),
    }[group]


def where_left(game: GameState) -> str:
    where = tr("row {row}", row=len(game.game.turns) + 1)
    if level := level_of(game.preset):
        where = tr("level {level}", level=level)
    elif match := game.match:
        now = min(len(match.points) + 1, match.games)
        where = tr("game {game} of {games}", game=now, games=match.games)
    return f"{about(game.kind).title} · {where}"


def strengths() -> dict[Strength, str]:
    return {
        Strength.BEGINNER: tr("Beginner"),
        Strength.STEADY: tr("Steady"),
        Strength.MASTER: tr("Master"),
    }


def player_name(player: SeatHolder) -> str:
    if isinstance(player, Computer):
        return tr("Computer")
    # A very long word gets an invisible place to wrap, since a label breaks only between words.
    name = re.sub(r"(\S{12})(?=\w\S{4})", "\\1\u200b", player.name)
    return isolated(name)


def score_line(match: Match) -> str:
    """Give a match's points, each beside its player's name."""
    (one, other), (first, second) = map(player_name, match.players), match.scores
    # A name with a figure in it would run into the points.
    figures = any(letter.isdigit() for letter in one[-2:] + other[:2])
    points = f"({first} – {second})" if figures else f"{first} – {second}"
    return f"{one} {points} {other}".strip()


def title(view: GameState) -> str:
    practice = type_of(view).eligibility is Eligibility.PRACTICE
    named_by_board = practice and view.kind not in EXERCISES
    return about(view.preset.name if named_by_board else view.kind).title


def why_kept_apart(eligibility: int) -> str:
    reasons: dict[int, str] = {
        Eligibility.ASSISTED: tr("with hints"),
        Eligibility.REPLAY: tr("replay"),
        Eligibility.FRIEND: tr("a friend's code"),
        Eligibility.PRACTICE: tr("practice"),
        Eligibility.AT_A_TABLE: tr("at a table"),
        Eligibility.LATE: tr("after its day"),
        Eligibility.OVERDUE: tr("after its day"),
    }
    return reasons.get(eligibility, "")


def board_line(rules: Rules, pieces: Vocabulary) -> str:
    words = pieces.sentences()
    repeats = words.never_repeat if rules.unique_code else words.may_repeat
    sizes = pieces.code_length(rules.pegs), pieces.counted(rules.colours)
    extras = [tr("blanks")] * rules.blanks + [tr("strict")] * rules.strict
    return " · ".join((*sizes, repeats, *extras))


def board_in_short(preset: Preset) -> str:
    """Give a board's sizes, and under them whatever else sets it apart from Classic."""
    rules, pieces = preset.rules, vocabulary_of(preset)
    twists = {
        tr("no repeats"): rules.unique_code,
        trn("{n} row", "{n} rows", rules.rows): rules.rows != Rules().rows,
        tr("holes may be blank"): rules.blanks,
        tr("guesses must fit"): rules.strict,
    }
    sizes = f"{pieces.code_length(rules.pegs)}, {pieces.counted(rules.colours)}"
    text = f"{sizes}\n{', '.join(twist for twist in twists if twists[twist])}".rstrip()
    # If it must wrap, a number keeps its word.
    return re.sub(r"(?<=\d) ", "\u00a0", text)


def subtitle(view: GameState) -> str:
    parts = [board_line(view.rules, vocabulary(view))]
    if view.practice:
        parts.insert(0, tr("Practice"))
    elif view.day:
        late = view.eligibility in (Eligibility.LATE, Eligibility.OVERDUE)
        replay = view.eligibility is Eligibility.REPLAY
        parts = [day_name(view.day), *[tr("Replay")] * replay, *[tr("Outside the streak")] * late]
    elif (match := view.scoreboard) and not view.scores_withheld:
        parts.insert(0, score_line(match))
    elif view.eligibility is Eligibility.REPLAY:
        parts.insert(0, tr("Replay"))
    elif isinstance(view.breaker, Computer) and not view.match:
        parts.insert(0, strengths()[view.breaker.strength])
    if not view.practice and (level := level_of(view.preset)):
        parts.insert(0, tr("Level {level} of {levels}", level=level, levels=len(LEVELS)))
    return " · ".join(parts)


def cost_of_leaving(game: GameState) -> str:
    if game.match:
        return tr("The match in progress will end, and start again from nothing.")
    if game.kind == DAILY_PUZZLE.name:
        return tr("The daily puzzle has one try, and this one will count as a loss.")
    if game.day:
        return tr("The daily code has one attempt, and this one will count as a loss.")
    if game.practice or not game.person_breaks or type_of(game).separate_screens:
        return tr("The game in progress will end.")
    return tr("The game in progress will count as a loss.")


def cost_of_giving_up(game: GameState) -> str:
    if game.match:
        return tr("The code will be shown, and its maker will score as if every row were used.")
    return cost_of_leaving(game)


def bad_name(error: BadNameError) -> str:
    match error:
        case NameTooLongError():
            return trn(
                "A name has at most {n} character, but this has {found}.",
                "A name has at most {n} characters, but this has {found}.",
                NAME_LIMIT,
                found=error.length,
            )
        case EmptyNameError():
            return tr("The name is empty. Type one.")
        case InvisibleNameError():
            return tr("That name has nothing in it that can be seen.")
    return tr("Two players have the same name. Change one of them.")
