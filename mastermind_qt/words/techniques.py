"""Each technique's name."""

from mastermind_qt.reasoning import Technique

from .translate import tr


def technique_name(technique: Technique) -> str:
    return {
        Technique.EXACT_PEG: tr("A peg in its place"),
        Technique.UNMARKED_PEG: tr("A peg that missed"),
        Technique.MISPLACED_PEG: tr("A peg in the wrong place"),
        Technique.NO_MARKS: tr("Every peg missed"),
        Technique.NO_EXACT_MARKS: tr("No exact marks"),
        Technique.ALL_MARKS: tr("A mark for every peg"),
        Technique.ONE_COLOUR: tr("A row all alike"),
        Technique.ONLY_THESE_EXACT: tr("Only these can be exact"),
        Technique.MARKS_USED_UP: tr("The marks are used up"),
        Technique.ONLY_THESE_MARKED: tr("Only these can earn the marks"),
        Technique.EXACT_MARKS_USED_UP: tr("The exact marks are used up"),
        Technique.NO_MISPLACED_MARKS: tr("No misplaced marks"),
        Technique.ONLY_IN_PLACE: tr("In its place, or nowhere"),
        Technique.TOO_FEW_MARKS: tr("Too few marks to go round"),
        Technique.MARKS_LEFT_OVER: tr("Marks left over"),
        Technique.MISSING_PEGS_KNOWN: tr("What the row lacks is known"),
        Technique.MISSING_PEGS_NEEDED: tr("What the row lacks"),
        Technique.LAST_COLOUR: tr("One choice left"),
        Technique.LAST_PLACES: tr("Nowhere else to go"),
        Technique.ALL_PLACED: tr("All are placed"),
        Technique.COUNT_PLACED: tr("Count what is placed"),
        Technique.NO_ROOM: tr("No room left"),
        Technique.CODE_IS_FULL: tr("The code is full"),
        Technique.COLOURS_NEEDED: tr("The code must be filled"),
        Technique.ROWS_ADD_UP: tr("Add up two rows"),
        Technique.ROWS_FALL_SHORT: tr("What two rows lack"),
        Technique.COMPARE_EXACT: tr("Compare the exact marks"),
        Technique.COMPARE_MARKS: tr("Compare the marks"),
        Technique.SUPPOSE: tr("What if?"),
        Technique.EITHER_OR: tr("Either, or"),
        Technique.SUPPOSE_TWO: tr("What if?"),
        Technique.SUPPOSE_THREE: tr("What if?"),
    }[technique]
