"""What each lesson is called, and what it teaches."""

from mastermind_qt.coach.lessons import (
    COACHED_GAME,
    FIRST_GAME,
    LESSONS,
    Lesson,
    Stage,
    Task,
    lesson_number,
)
from mastermind_qt.core import Mark
from mastermind_qt.reasoning import Technique

from .games import About, about
from .pictured import drawn_marks
from .translate import tr


def lesson_text(lesson: Lesson) -> About:
    texts = {
        "marks": (tr("Reading marks"), tr("Which peg earns which mark.")),
        "notebook": (tr("The notebook"), tr("Write down what you know.")),
        "one-row": (tr("What one row says"), tr("Some rows settle things by themselves.")),
        "fit": (tr("A guess that fits"), tr("The habit that saves the most rows.")),
        "building": (tr("Building a guess"), tr("First its colours, then their places.")),
        "opening": (tr("How to open"), tr("A first row that tells a lot.")),
        "only-these": (tr("Only these can"), tr("Find the pegs that earned the marks.")),
        "used-up": (tr("The marks are used up"), tr("What you know leaves no mark for the rest.")),
        "counting": (tr("Counting what is left"), tr("The last colour, and the last place.")),
        "two-rows": (tr("Comparing two rows"), tr("What changed explains the marks.")),
        "supposing": (tr("Suppose…"), tr("Try an idea until it breaks a row.")),
        "choosing": (tr("Choosing among codes"), tr("Not every possible code is as good.")),
        "probing": (tr("When to probe"), tr("A guess that cannot win may be the best.")),
    }
    return About(*texts.get(lesson.name, about(lesson.name)))


def is_done(lesson: Lesson) -> str:
    if lesson not in LESSONS:
        return tr("That is done!")
    return tr("Lesson {number} is done!", number=lesson_number(lesson))


def prompt(*, answered: bool, noting: bool) -> str:
    """Say where to act, while the board wants no row."""
    if answered:
        return tr("Read the card, then go on.")
    return tr("Answer in the notebook.") if noting else ""


def idea(stage: Stage) -> str:
    """Say the one thing that a stage teaches, if it teaches anything new."""
    if stage.technique:
        return _of_a_technique(stage.technique)
    return _by_name().get(stage.name) or _of_a_task().get(stage.task, "")


def learned(lesson: Lesson) -> list[str]:
    """List what a finished lesson has taught."""
    if lesson is FIRST_GAME:
        return [tr("You can read the marks, and you have cracked a code.")]
    if lesson is COACHED_GAME:
        return [tr("Ask what each row tells you, and play only rows that could be the code.")]
    return list(dict.fromkeys(filter(None, map(idea, lesson.stages))))


def _by_name() -> dict[str, str]:
    exact = tr("An exact mark means that a peg is the right colour, in the right place.")
    misplaced = tr("A misplaced mark means that the code has a peg’s colour, but in another place.")
    return {
        "welcome": tr(
            "You win by finding the code in the top row. It is usually covered, but for now "
            "you may look."
        ),
        "exact": f"{drawn_marks([Mark.EXACT])} {exact}",
        "misplaced": f"{drawn_marks([Mark.MISPLACED])} {misplaced}",
        "order": tr(
            "On the board, marks are sorted. They say how many pegs are right, never which."
        ),
        "win": tr("Now the code is covered. It has just three pegs, of four colours."),
        "coached": tr(
            "This is Classic: four pegs, six colours, ten rows. The coach will speak up."
        ),
        "repeats": tr("A colour earns no more marks than the code has pegs of it."),
        "exact-first": tr("If two pegs want the same peg of the code, the exact one gets it."),
        "rule-out": tr(
            "The notebook has a line for each peg of the code. One press on a colour rules it out "
            "for that peg."
        ),
        "certain": tr("A second press on a colour makes it certain. A third clears it."),
        "count": tr(
            "“How many” counts a colour in the whole code. One press makes it 0, and a second "
            "makes it 1+, for one or more. Then come 1, 2+, 2 and so on."
        ),
        "variety": tr(
            "Where you have a choice, add a colour that is not in your row yet: it tells more."
        ),
        "go-back": tr("If a row cannot be met, go back and change your last choice."),
        "more-colours": tr("The more colours a board has, the more of them to open with."),
    }


def _of_a_task() -> dict[Task, str]:
    return {
        Task.FIT: tr(
            "Pretend that your guess is the code. It fits if each row would get the marks that it "
            "did get."
        ),
        Task.COLOURS: tr("Colours first: from each row, use as many pegs as it has marks."),
        Task.PLACES: tr(
            "Then places: match each row, peg for peg, in as many places as it has exact marks."
        ),
        Task.OPEN: tr("Open with several colours. On Classic, a pair and two others is best."),
        Task.CHOOSE: tr(
            "Ask what marks each of the other codes would give your guess. The more they "
            "differ, the more a miss will tell you."
        ),
        Task.PROBE: tr(
            "When the codes left are much alike, trying them one by one is slow. A probe "
            "cannot win, but it tests their differences all at once."
        ),
    }


def _of_a_technique(technique: Technique) -> str:
    return {
        Technique.NO_MARKS: tr("A row of crosses rules out all of its colours."),
        Technique.NO_EXACT_MARKS: tr("With no exact mark, no peg of the row is in its place."),
        Technique.ONE_COLOUR: tr(
            "A row of one colour counts that colour: one for each mark. Crosses are not marks."
        ),
        Technique.ALL_MARKS: tr("With no cross, the code has just the row’s pegs, in some order."),
        Technique.ONLY_THESE_EXACT: tr(
            "Pass over the pegs that cannot be in their place. If just enough are left for the "
            "exact marks, they are exact."
        ),
        Technique.ONLY_THESE_MARKED: tr(
            "Pass over the colours that are out. If just enough pegs are left for the marks, they "
            "are in the code."
        ),
        Technique.MARKS_USED_UP: tr(
            "If colours that you know explain all of a row’s marks, its other colours are out."
        ),
        Technique.EXACT_MARKS_USED_UP: tr(
            "If pegs that you know explain all of a row’s exact marks, its other pegs are not in "
            "their places."
        ),
        Technique.LAST_PLACES: tr(
            "If a colour is in the code and has one place left, it goes there."
        ),
        Technique.LAST_COLOUR: tr("If a peg has one colour left, it is that colour."),
        Technique.CODE_IS_FULL: tr(
            "Once the colours that you know fill the code, there is no room for any more."
        ),
        Technique.COMPARE_EXACT: tr(
            "If two rows differ in few places, any change in their exact marks comes from there."
        ),
        Technique.COMPARE_MARKS: tr(
            "If two rows have much the same colours, any change in their number of marks comes "
            "from the colours that differ."
        ),
        Technique.SUPPOSE: tr(
            "When nothing else works, take one thing as true and follow it. If it breaks a "
            "row, its opposite is certain."
        ),
    }[technique]
