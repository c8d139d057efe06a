"""What is said of a copy, a merge or a clearing."""

from mastermind_qt.storage.copies import SIZE_LIMIT
from mastermind_qt.storage.files import is_damage
from mastermind_qt.storage.merging import Arrivals
from mastermind_qt.storage.trouble import CopyProblem, RefusedError, cause_of
from mastermind_qt.words.translate import number, tr, trn


def saved(games: int, file: str) -> str:
    return trn(
        "{file} holds {n} finished game.", "{file} holds {n} finished games.", games, file=file
    )


def brought_in(arrivals: Arrivals) -> list[str]:
    finished, begun, waiting, further, lessons, drills, settings, _ = arrivals
    sentences = (
        trn("{n} finished game came in.", "{n} finished games came in.", finished),
        trn("{n} game in progress came in.", "{n} games in progress came in.", begun),
        trn(
            "You had begun another of its kind, so {n} is set aside on the Games page.",
            "You had begun others of their kinds, so {n} are set aside on the Games page.",
            waiting,
        ),
        trn(
            "{n} game in progress is now further on.",
            "{n} games in progress are now further on.",
            further,
        ),
        trn("{n} lesson is now further on.", "{n} lessons are now further on.", lessons),
        trn("{n} drill is now further on.", "{n} drills are now further on.", drills),
        trn("{n} setting came in.", "{n} settings came in.", settings),
        tr("The tic-tac-toe scores came in."),
    )
    said = [sentence for count, sentence in zip(arrivals, sentences, strict=True) if count]
    return said or [tr("Nothing in that file is new, or further on than it is here.")]


def why_it_failed(error: Exception) -> str:
    if isinstance(error, RefusedError):
        return _refusal(error.refusal)
    if is_damage(error):
        return tr("Your saved data is damaged. Start the game again to have it rebuilt.")
    return tr("The system says: {cause}.", cause=cause_of(error))


def _refusal(refusal: CopyProblem) -> str:
    match refusal:
        case CopyProblem.NOT_GAMES:
            return tr("That file is not a copy of this game's saved data.")
        case CopyProblem.NEWER:
            return tr("That file needs a newer version of this game.")
        case CopyProblem.DAMAGED:
            return tr("That file is damaged.")
        case CopyProblem.TOO_LARGE:
            limit = number(SIZE_LIMIT // 10**6)
            return tr("That file is too large: the limit is {limit} MB.", limit=limit)
        case CopyProblem.OWN_FILE:
            return tr("The game keeps its own data there. Choose another place.")
        case CopyProblem.NOT_SAVING:
            return tr("Games are not being saved at present, so this cannot be done.")
