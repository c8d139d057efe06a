"""The one table of game types. A new type is an entry here, and a subclass if it has rules."""

from mastermind_qt.core.codemakers import GivenRows, Puzzle, Trickster
from mastermind_qt.core.entering import EnteredRows
from mastermind_qt.core.game_state import Eligibility, GameState
from mastermind_qt.core.match import MATCH_LENGTHS, Match
from mastermind_qt.core.presets import CUSTOM, PRESETS, PUZZLES
from mastermind_qt.core.seats import Computer, Person, Strength
from mastermind_qt.core.session import Session, Setup

from .at_a_table import TableGame
from .base import COMPUTER_GUESSES, GameType, Group, Question
from .daily import DAILY
from .daily_puzzle import DAILY_PUZZLE
from .ladder import EASIER, LADDER
from .matches import MatchGame, match_setup
from .shared import SHARED, SHARED_PUZZLE

_CLASSIC = PRESETS["classic"]
_STEADY = Computer(Strength.STEADY)
# A preset that is not here goes under More.
_GROUPS = {
    **dict.fromkeys(("classic", "unique", "easy", "medium", "hard", "super"), Group.CRACK),
    **dict.fromkeys(("blanks", "strict"), Group.CRACK),
    **dict.fromkeys(("family", "junior", "robots-junior"), Group.CHILDREN),
    **dict.fromkeys(("robots-easy", "robots-medium", "robots-hard"), Group.CHILDREN),
}

PRACTICE = GameType("practice", Setup(_CLASSIC), eligibility=Eligibility.PRACTICE, one_off=True)
RETRY = GameType(
    "retry",
    Setup(_CLASSIC, GivenRows),
    eligibility=Eligibility.PRACTICE,
    one_off=True,
    grades_each_row=True,
)
SOLVE = GameType(
    "solve", Setup(_CLASSIC, EnteredRows), eligibility=Eligibility.FRIEND, has_history=False
)

# The positions of the first game, the lessons and the drills, which a tutor sets.
EXERCISES = {
    name: GameType(name, Setup(_CLASSIC), eligibility=Eligibility.PRACTICE, one_off=True)
    for name in ("first-game", "coached-game", "lesson", "mistakes")
}

DAILIES = {each.name: each for each in (DAILY, DAILY_PUZZLE)}

GAME_TYPES = {
    each.name: each
    for each in (
        *(GameType(name, Setup(PRESETS[name]), _GROUPS.get(name, Group.MORE)) for name in PRESETS),
        LADDER,
        EASIER,
        # These have no button: they are for the puzzles that were saved before the ladder.
        *(GameType(name, Setup(PUZZLES[name], Puzzle)) for name in PUZZLES),
        *DAILIES.values(),
        GameType(CUSTOM, Setup(PRESETS["super"]), Group.CRACK, (Question.SIZES,)),
        GameType(
            "own-code",
            Setup(_CLASSIC, maker=Person()),
            Group.TOGETHER,
            (Question.ROLES, Question.BOARD),
            Eligibility.FRIEND,
        ),
        MatchGame(
            "match",
            match_setup(_CLASSIC, Match((Person(), Person()), MATCH_LENGTHS[0])),
            Group.TOGETHER,
            (Question.MATCH, Question.BOARD),
            Eligibility.FRIEND,
        ),
        SHARED,
        SHARED_PUZZLE,
        SOLVE,
        GameType(
            COMPUTER_GUESSES,
            Setup(_CLASSIC, maker=Person(), breaker=_STEADY),
            Group.MORE,
            (Question.STRENGTH, Question.CODEMAKER, Question.BOARD),
        ),
        MatchGame(
            "computer-match",
            match_setup(_CLASSIC, Match((Person(), _STEADY), MATCH_LENGTHS[0])),
            Group.MORE,
            (Question.MATCH, Question.STRENGTH, Question.BOARD),
        ),
        GameType("trickster", Setup(_CLASSIC, Trickster), Group.MORE),
        TableGame("table-alone", Setup(_CLASSIC)),
        TableGame("table-race", Setup(_CLASSIC), has_coach=False),
        TableGame("table-own-code", Setup(_CLASSIC, maker=Person()), has_coach=False),
        TableGame("table-match", Setup(_CLASSIC, maker=Person()), has_coach=False),
        PRACTICE,
        RETRY,
        *EXERCISES.values(),
    )
}


def type_of(session: GameState) -> GameType:
    return GAME_TYPES[session.kind]


def slot_of(session: Session) -> str | None:
    return None if session.practice else type_of(session).slot(session)


def category_of(session: GameState) -> str:
    return type_of(session).category(session)
