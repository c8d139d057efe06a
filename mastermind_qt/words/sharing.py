"""What is copied for a friend. It names the program, and says how to open it."""

from mastermind_qt.core import Mark, Rules
from mastermind_qt.core.game_state import Eligibility
from mastermind_qt.core.notation import BLANK_KEY, COLOUR_KEYS
from mastermind_qt.core.position_text import write_row
from mastermind_qt.core.puzzle_id import Shared
from mastermind_qt.core.scoring import key_pegs
from mastermind_qt.core.view import View

from .games import title, why_kept_apart
from .results import summary
from .translate import tr

# No black or white peg: black is exact with one set of key pegs, and misplaced with the other.
_CHAT_MARKS = {Mark.EXACT: "✅", Mark.MISPLACED: "🔄", Mark.WRONG: "➖"}
_UNREMARKABLE = (Eligibility.RANKED, Eligibility.FRIEND)


def invitation(shared: Shared) -> str:
    if not shared.guesses:
        return "\n".join((tr("Can you crack my Mastermind code?"), *_how_to_open(shared)))
    return "\n".join((tr("Can you solve this Mastermind puzzle?"), *_puzzle(shared)))


def chat_result(view: View, shared: Shared) -> str:
    """The feedback alone, which spoils nothing, and the way to play the same game."""
    game = view.game
    name = f"{title(view)} {view.day}" if view.day else title(view)
    score = f"{len(game.turns) if view.cracked else 'X'}/{game.rules.rows}"
    reasons = dict.fromkeys(
        (view.eligibility, Eligibility.ASSISTED if view.assisted else view.eligibility)
    )
    notes = ", ".join(why_kept_apart(each) for each in reasons if each not in _UNREMARKABLE)
    heading = f"Mastermind · {name} · {summary(view) if shared.guesses else score}"
    heading += f" ({notes})" if notes else ""
    if shared.guesses:
        return "\n".join((heading, *_puzzle(shared)))
    # Sorted even where the game marks pegs in place.
    grid = (
        "".join(_CHAT_MARKS[mark] for mark in sorted(key_pegs(answer, game.rules.pegs))[::-1])
        for _, answer in game.turns
    )
    return "\n".join((heading, *grid, *_how_to_open(shared)))


def _how_to_open(shared: Shared) -> tuple[str, str]:
    how = tr("To play it in mastermind-qt, choose Games, then Shared game, and paste this message.")
    return how, tr("Game ID: {id}", id=shared.id)


def _puzzle(shared: Shared) -> tuple[str, ...]:
    """All that a pencil needs. The rows come last, so that Solve can read the message too."""
    rules = shared.preset.rules
    marks = tr(
        "After each guess come two counts: how many of its digits are right and in the right "
        "place, and how many more are right but in the wrong place. Just one code fits."
    )
    rows = (write_row(turn, rules).replace(":", " → ").replace(",", " / ") for turn in shared.turns)
    return *_how_to_open(shared), f"{_the_code(rules)} {marks}", *rows


def _the_code(rules: Rules) -> str:
    least, most = min(COLOUR_KEYS[: rules.colours]), max(COLOUR_KEYS[: rules.colours])
    code = tr(
        "On paper: the code is {pegs} digits from {least} to {most}.",
        pegs=rules.pegs,
        least=least,
        most=most,
    )
    blank = tr("A blank, written {key}, counts as one more digit.", key=BLANK_KEY)
    repeats = tr("None is in it twice.") if rules.unique_code else tr("They may repeat.")
    return " ".join((code, *[blank] * rules.blanks, repeats))
