"""Decides what the play page shows, as one value. It needs no Qt, and the widgets only draw it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from mastermind_qt.coach.facts import Conflict, Hint, Pointer
from mastermind_qt.core.game import Phase
from mastermind_qt.core.game_types import type_of
from mastermind_qt.core.refusals import BreaksRowError, MismarkedError, Refusal
from mastermind_qt.core.seats import Seat
from mastermind_qt.core.view import View

from .hint_marks import HintMarks

# So many presses of colours, with no peg placed, show that the holes have been overlooked.
PRESSES_OF_A_NEWCOMER = 3
# In a narrow window, the cards leave room for this many rows.
ROWS_BESIDE_A_HINT, _ROWS_BESIDE_CARDS = 4, 2


class CardName(StrEnum):
    """The cards beside the board, in order from the top. Each value is the widget's identifier."""

    FIRST_GAME_OFFER = "offer"
    LESSON = "lesson"
    ONE_TAP = "one-tap"
    RULES = "rules"
    MARKING = "marking"
    CODE_IN_MIND = "mind"
    THINKING = "thinking"
    SCORE = "scoreboard"
    HAND_OVER = "hand-over"
    MASTERS_PROBES = "probes"
    GRADE = "grade"
    SOLVE = "solve"
    COUNT = "codes-left"
    HINT = "hint-card"
    NOTEBOOK = "notebook"
    CLASH = "clash"
    SOLVE_BOARD = "solve-board"
    ROUND = "round"
    BOARDS = "boards"
    PEOPLE = "people"
    CODEMAKER = "codemaker"
    JOIN = "join"
    LADDER = "ladder"
    LEGEND = "legend"


class Needs(NamedTuple):
    """What the activity asks of the page."""

    cards: tuple[CardName, ...] = ()
    lit_rows: tuple[int, ...] = ()
    # The answer is to be written in the notebook.
    notebook: bool = False
    # The player's own choice to have the notebook open carries over into its games.
    keeps_notebook: bool = True
    # There is something to read or to note, and no row to fill.
    without_pegs: bool = False
    # Its card shows a step of reasoning.
    tells_a_step: bool = False
    # Others play along at their own screens.
    other_screens: bool = False
    # The board is a blank, and takes no pegs. This is said in place of its prompt.
    covered: str = ""
    # In place of the game's own.
    prompt: str = ""


@dataclass(frozen=True)
class Panels:
    """What the player has opened or been told. It is no part of the game, and is not saved."""

    narrow: bool = False
    rules: bool = False
    result: bool = False
    notebook: bool = False
    # The rest last until the game changes.
    refusal: Refusal | None = None
    message: str = ""
    # It shows only through the pointer.
    colours_pressed: int = field(default=0, compare=False)
    one_tap_offer: bool = False
    # The row whose pegs wear the marks that they earned, once the code is shown.
    explained_row: int | None = None
    # The window has room for the notebook on the far side of the board.
    two_sided: bool = False


class Coaching(NamedTuple):
    """What the coach has to show."""

    hinting: bool = False
    hint: Hint | None = None
    marks: HintMarks = HintMarks()
    counts_codes: bool = False
    contradicted_row: int | None = None


class Thinking(NamedTuple):
    """What the computer player is doing."""

    slow: bool = False
    stopped: bool = False
    conflict: tuple[int, ...] = ()


class Highlights(NamedTuple):
    """What is pointed out on the board."""

    pegs: tuple[int, ...] = ()
    rows: tuple[int, ...] = ()
    rings: tuple[tuple[int, int], ...] = ()
    explained: int | None = None
    faded: tuple[tuple[int, int], ...] = ()
    # Pegs of the code that are only supposed, each as a place and a colour.
    ghosts: tuple[tuple[int, int], ...] = ()


class Contradiction(NamedTuple):
    row: int


class ComputerWaits(NamedTuple):
    pass


# Text is a message, and None stands for the game's own prompt.
Status = Refusal | Conflict | Contradiction | ComputerWaits | str | None


class Screen(NamedTuple):
    panels: Panels = Panels()
    cards: tuple[CardName, ...] = ()
    highlights: Highlights = Highlights()
    # The hole that the hand points at.
    pointer: int | None = None
    status: Status = None
    selector: bool = True
    # The rows to scroll to. The next two apply in a narrow window alone.
    rows_to_read: tuple[int, ...] = ()
    rows_kept_in_view: int = _ROWS_BESIDE_CARDS
    status_line: bool = True

    @property
    def far_cards(self) -> tuple[CardName, ...]:
        """Those of the cards that stand across the board from the rest."""
        apart = self.panels.two_sided and CardName.NOTEBOOK in self.cards
        return (CardName.NOTEBOOK,) if apart else ()

    @property
    def near_cards(self) -> tuple[CardName, ...]:
        return tuple(name for name in self.cards if name not in self.far_cards)


def screen_for(
    view: View, needs: Needs, panels: Panels, coach: Coaching, computer: Thinking
) -> Screen:
    played = len(view.game.turns)
    # Where the screen passes from seat to seat, the selector stays put as the game ends.
    shared_screen_ended = view.over and view.person_breaks and not needs.other_screens
    selector = view.seat is Seat.CODEBREAKER or view.takes_pegs or shared_screen_ended
    reading = panels.result or needs.without_pegs
    news = bool(panels.refusal or panels.message) or coach.contradicted_row is not None
    hinted_rows = min(played + 1, ROWS_BESIDE_A_HINT) if coach.hinting and not panels.rules else 0
    return Screen(
        panels=panels,
        cards=_cards(view, needs, panels, coach, computer),
        highlights=_highlights(view, needs, panels, coach, computer),
        pointer=_pointer(view, panels, coach),
        status=_status(needs, panels, coach, computer),
        selector=selector and not (needs.covered or (panels.narrow and reading)),
        rows_to_read=(needs.lit_rows or tuple(range(played)))
        if needs.notebook
        else coach.marks.rows,
        rows_kept_in_view=ROWS_BESIDE_A_HINT
        if view.entry
        else max(_ROWS_BESIDE_CARDS, hinted_rows, played if needs.notebook else 0),
        # Beside a card that is being read, it would only repeat the last marks, or the result.
        status_line=news or not (coach.hinting or reading),
    )


def _cards(
    view: View, needs: Needs, panels: Panels, coach: Coaching, computer: Thinking
) -> tuple[CardName, ...]:
    """Those that have something to show, less those that must give way."""
    rules, narrow, hinting = panels.rules, panels.narrow, coach.hinting
    notebook = panels.notebook and not view.preset.playful
    in_play = view.phase in (Phase.GUESSING, Phase.MARKING)
    correcting = (
        view.setting_code or computer.conflict or isinstance(panels.refusal, MismarkedError)
    )
    clashes = coach.contradicted_row is not None or isinstance(panels.refusal, BreaksRowError)
    has_content = {
        CardName.ONE_TAP: panels.one_tap_offer,
        CardName.RULES: rules,
        CardName.MARKING: view.marking is not None,
        CardName.CODE_IN_MIND: view.marked_by_hand and (correcting or view.game.turns),
        CardName.THINKING: computer.slow or computer.stopped,
        CardName.SCORE: view.match,
        CardName.MASTERS_PROBES: view.masters_probes,
        CardName.GRADE: type_of(view).grades_each_row,
        CardName.COUNT: coach.counts_codes and view.game.turns and in_play,
        CardName.HINT: hinting,
        CardName.NOTEBOOK: (notebook or needs.notebook)
        and view.seat is Seat.CODEBREAKER
        and in_play,
        CardName.CLASH: clashes,
    } | dict.fromkeys(needs.cards, True)
    under_result = narrow and panels.result
    noting = hinting or (notebook and view.guessing)
    gives_way = {
        CardName.FIRST_GAME_OFFER: rules or notebook or hinting,
        CardName.LESSON: rules or under_result,
        CardName.CODE_IN_MIND: narrow and not correcting,
        CardName.SCORE: under_result or (narrow and in_play),
        CardName.MASTERS_PROBES: under_result,
        CardName.GRADE: under_result or (narrow and hinting),
        CardName.SOLVE: rules or panels.result or (narrow and noting),
        CardName.SOLVE_BOARD: rules or under_result or hinting or (narrow and noting),
        CardName.COUNT: rules or narrow or hinting,
        CardName.HINT: rules,
        # A step quotes the notes that it uses.
        CardName.NOTEBOOK: rules or (narrow and (hinting or needs.tells_a_step)),
        CardName.CLASH: narrow and hinting,
        CardName.ROUND: rules or under_result,
        CardName.BOARDS: rules or under_result,
        CardName.PEOPLE: rules or narrow,
        CardName.CODEMAKER: rules or panels.result or (narrow and view.takes_pegs),
        CardName.JOIN: rules,
        # A narrow window needs its room for the puzzle's rows, until the rules cover them.
        CardName.LADDER: panels.result or (not rules if narrow else rules or hinting),
        CardName.LEGEND: rules
        or panels.result
        or noting
        or (narrow and not (view.preset.playful and view.at_first_guess)),
    }
    return tuple(name for name in CardName if has_content.get(name) and not gives_way.get(name))


def _highlights(
    view: View, needs: Needs, panels: Panels, coach: Coaching, computer: Thinking
) -> Highlights:
    refusal, hint = panels.refusal, coach.hint
    rows = [*computer.conflict, coach.contradicted_row, view.wrong_answer_row]
    rows += [refusal.row if refusal else None, *needs.lit_rows, *coach.marks.rows]
    rows += refusal.right if isinstance(refusal, MismarkedError) else ()
    return Highlights(
        refusal.pegs if refusal else coach.marks.pegs,
        tuple(row for row in rows if row is not None),
        tuple(hint.pegs_in(view.game.turns)) if isinstance(hint, Pointer) else coach.marks.rings,
        panels.explained_row,
        coach.marks.faded,
        coach.marks.ghosts,
    )


def _pointer(view: View, panels: Panels, coach: Coaching) -> int | None:
    """A hint's hole; or the next, for a newcomer who is lost and for a child in her first row."""
    if isinstance(coach.hint, Pointer):
        return coach.hint.hole_for(view.draft)
    first_steps = view.preset.playful and not view.rows_played
    lost = panels.colours_pressed >= (1 if first_steps else PRESSES_OF_A_NEWCOMER)
    return view.draft.first_empty if lost else None


def _status(needs: Needs, panels: Panels, coach: Coaching, computer: Thinking) -> Status:
    if panels.refusal:
        return panels.refusal
    if computer.conflict:
        return Conflict(computer.conflict)
    if coach.contradicted_row is not None:
        return Contradiction(coach.contradicted_row)
    return (
        panels.message
        or needs.covered
        or needs.prompt
        or (ComputerWaits() if computer.stopped else None)
    )
