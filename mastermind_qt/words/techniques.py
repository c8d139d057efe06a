"""Each technique's name, and the sentence that takes it from what is known to what follows.

None of them says "colour", so they serve robots and digits as they stand.
"""

from mastermind_qt.core.facts import Kind
from mastermind_qt.reasoning import Step, Technique

from .facts import listed
from .pieces import Vocabulary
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
        Technique.COMPARE_EXACT: tr("Compare the exact marks"),
        Technique.COMPARE_MARKS: tr("Compare the marks"),
        Technique.SUPPOSE: tr("What if?"),
        Technique.SUPPOSE_TWO: tr("What if, in two steps"),
        Technique.SUPPOSE_THREE: tr("What if, in three steps"),
    }[technique]


def inference(step: Step, pieces: Vocabulary) -> str:
    """Why the step's facts follow. A supposition has its inner steps for that."""
    first = step.states[0]
    name = listed(pieces, sorted({fact.colour for fact in step.states}))
    bound = len(step.states) == 1 and first.kind is Kind.AT_MOST and first.number > 0
    no_more = tr("That limits how often {piece} can be in the code.", piece=name)
    match step.technique:
        case Technique.EXACT_PEG:
            return tr("So it is in the right place.")
        case Technique.UNMARKED_PEG if not any(f.is_count and not f.number for f in step.states):
            return tr("So the code has no {piece} left over for it.", piece=name)
        case Technique.UNMARKED_PEG:
            return tr("So it is not in the code.")
        case Technique.MISPLACED_PEG:
            return tr("So it is in the code, but somewhere else.")
        case Technique.NO_MARKS:
            return tr("So none of its pegs is in the code.")
        case Technique.NO_EXACT_MARKS:
            return tr("So none of its pegs is in the right place.")
        case Technique.ALL_MARKS:
            return tr("So the code is made of these same pegs, in some order.")
        case Technique.ONE_COLOUR:
            return tr("Its pegs are all alike, so the marks count them.")
        case Technique.ONLY_THESE_EXACT:
            return tr("So the rest of the row must be exact.")
        case Technique.MARKS_USED_UP:
            return tr("That explains every mark, so the rest of the row earned nothing.")
        case Technique.ONLY_THESE_MARKED:
            return tr("So all the rest of the row is needed for those marks.")
        case Technique.EXACT_MARKS_USED_UP:
            return tr("That explains every exact mark, so the rest of the row is not in place.")
        case Technique.NO_MISPLACED_MARKS if first.kind is Kind.AT:
            return tr("So the row has {piece} in the right place.", piece=name)
        case Technique.NO_MISPLACED_MARKS if first.number:
            return tr(
                "Any more {piece} in the code would have earned a misplaced mark.", piece=name
            )
        case Technique.NO_MISPLACED_MARKS:
            return tr("If {piece} were elsewhere in the code, it would be misplaced.", piece=name)
        case Technique.TOO_FEW_MARKS:
            return tr("So there are not enough marks for every {piece} in the row.", piece=name)
        case Technique.MARKS_LEFT_OVER:
            return tr("Without {piece}, the row could not earn that many.", piece=name)
        case Technique.MISSING_PEGS_KNOWN | Technique.NO_ROOM | Technique.CODE_IS_FULL if bound:
            return no_more
        case Technique.MISSING_PEGS_KNOWN:
            return tr("That accounts for all that the row lacks, so the code has nothing else.")
        case Technique.MISSING_PEGS_NEEDED:
            return tr("So what the row lacks must include {piece}.", piece=name)
        case Technique.LAST_COLOUR:
            return tr("That leaves one choice for this peg.")
        case Technique.LAST_PLACES:
            return tr("That leaves just enough room for {piece}.", piece=name)
        case Technique.ALL_PLACED:
            return tr("So there is no {piece} left for the other pegs.", piece=name)
        case Technique.COUNT_PLACED:
            return tr("Each of those pegs counts.")
        case Technique.NO_ROOM:
            return tr("That leaves no place for {piece}.", piece=name)
        case Technique.CODE_IS_FULL | Technique.ROWS_ADD_UP:
            return tr("That accounts for every peg of the code, so there is room for no more.")
        case Technique.COLOURS_NEEDED:
            return tr("The code cannot be filled without enough {piece}.", piece=name)
        case Technique.COMPARE_EXACT | Technique.COMPARE_MARKS:
            return tr("So the pegs that changed must explain it.")
        case Technique.SUPPOSE | Technique.SUPPOSE_TWO | Technique.SUPPOSE_THREE:
            return tr("So what you supposed is wrong.")


def breakdown(technique: Technique) -> str:
    """Why the last step of a supposition cannot be."""
    match technique:
        case Technique.NO_EXACT_MARKS | Technique.EXACT_MARKS_USED_UP:
            return tr("That would give the row too many exact marks.")
        case Technique.ONLY_THESE_EXACT:
            return tr("That would give the row too few exact marks.")
        case (
            Technique.NO_MARKS
            | Technique.MARKS_USED_UP
            | Technique.TOO_FEW_MARKS
            | Technique.MISSING_PEGS_NEEDED
        ):
            return tr("That would give the row too many marks.")
        case Technique.ONLY_THESE_MARKED | Technique.MARKS_LEFT_OVER | Technique.MISSING_PEGS_KNOWN:
            return tr("That would give the row too few marks.")
        case Technique.NO_MISPLACED_MARKS:
            return tr("That would give the row a misplaced mark.")
        case Technique.LAST_COLOUR:
            return tr("That leaves no choice at all for this peg.")
        case Technique.COLOURS_NEEDED:
            return tr("That leaves too little to fill the code with.")
        case (
            Technique.LAST_PLACES
            | Technique.NO_ROOM
            | Technique.CODE_IS_FULL
            | Technique.ROWS_ADD_UP
        ):
            return tr("The code has no room for all that.")
        case Technique.COMPARE_EXACT | Technique.COMPARE_MARKS:
            return tr("With that, the marks of the two rows do not add up.")
    return tr("That cannot all be true.")
