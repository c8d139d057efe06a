"""What each lesson is called, and what it teaches."""

from typing import NamedTuple

from mastermind_qt.coach.lessons import Lesson, Stage
from mastermind_qt.core.game_types import EXERCISES

from .games import about
from .translate import tr


class LessonText(NamedTuple):
    title: str
    line: str
    teaching: str = ""


def lesson_text(lesson: Lesson) -> LessonText:
    return {
        **{name: LessonText(*about(name)) for name in EXERCISES},
        "marks": LessonText(
            tr("Reading marks"),
            tr("Which peg earns which mark."),
            tr(
                "Each peg of the code answers only once, and exact pegs are served first. "
                "So a colour earns no more marks than the code has of it."
            ),
        ),
        "one-row": LessonText(
            tr("What one row says"),
            tr("Some rows settle things by themselves."),
            tr(
                "Four crosses rule out a row's colours. With no cross, the colours are all right. "
                "With no exact mark, no peg is in its place. "
                "A row of one colour counts that colour."
            ),
        ),
        "fit": LessonText(
            tr("A guess that fits"),
            tr("The habit that saves the most rows."),
            tr(
                "Before you play a guess, pretend that it is the code. Would each earlier row have "
                "got the marks that it did? If not, change it."
            ),
        ),
        "opening": LessonText(
            tr("How to open"),
            tr("A first row that tells a lot."),
            tr(
                "Open with several colours. On Classic, one pair and two other colours is best. "
                "Three or four of one colour tell you little."
            ),
        ),
        "only-these": LessonText(
            tr("Only these can"),
            tr("Find the pegs that earned the marks."),
            tr(
                "In a row, pass over the pegs that your notes rule out. If just enough are left "
                "to earn its marks, they earned them."
            ),
        ),
        "used-up": LessonText(
            tr("The marks are used up"),
            tr("What you know leaves no mark for the rest."),
            tr(
                "Count the marks that your notes explain. If that is all of them, the row's "
                "other colours, or other places, are out."
            ),
        ),
        "counting": LessonText(
            tr("Counting what is left"),
            tr("The last colour, and the last place."),
            tr(
                "A peg with one colour left is that colour. A colour with one place left goes "
                "there. And for each cross in a row, the code has a peg that the row lacks."
            ),
        ),
        "two-rows": LessonText(
            tr("Comparing two rows"),
            tr("What changed explains the marks."),
            tr(
                "What two rows share earns both the same marks. So any change in the marks comes "
                "from the pegs that differ."
            ),
        ),
        "supposing": LessonText(
            tr("Suppose…"),
            tr("Try an idea until it breaks a row."),
            tr(
                "When nothing else works, take one thing as true and follow it. If it breaks a "
                "row, its opposite is certain."
            ),
        ),
        "choosing": LessonText(
            tr("Choosing among codes"),
            tr("Not every possible code is as good."),
            tr(
                "Ask what marks each of the other codes would give your guess. The more they "
                "differ, the more a miss will tell you."
            ),
        ),
        "probing": LessonText(
            tr("When to probe"),
            tr("A guess that cannot win may be the best."),
            tr(
                "When the codes left are much alike, trying them one by one is slow. A probe "
                "cannot win, but it tests their differences all at once."
            ),
        ),
    }[lesson.name]


def teaching(lesson: Lesson, stage: Stage) -> str:
    own = {
        "welcome": tr(
            "You win by finding the code in the top row. It is usually covered, but for now "
            "you may look."
        ),
        "order": tr(
            "Marks are not in order. Peg 4 earned the exact mark here, yet that mark comes first. "
            "Marks say how many pegs are right, but never which."
        ),
        "repeats": tr(
            "A colour may be repeated, but each peg of the code answers only once. The code has "
            "one red, so three reds earn one mark."
        ),
        "your-turn": tr("Exact is the right colour in its place. Misplaced is in another place."),
        "win": tr("Now the code is covered. It has just three pegs, of four colours."),
    }
    return own.get(stage.name, lesson_text(lesson).teaching)
