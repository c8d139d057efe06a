"""What is said of a copy, a merge or a clearing."""

from mastermind_qt.storage.copies import SIZE_LIMIT
from mastermind_qt.storage.files import is_damage
from mastermind_qt.storage.merging import Arrivals
from mastermind_qt.storage.merging.players import Paired
from mastermind_qt.storage.trouble import (
    CopyProblem,
    Problem,
    RefusedError,
    cause_of,
    why_not_saving,
)
from mastermind_qt.words.players import name_of
from mastermind_qt.words.translate import number, tr, trn


def saved(games: int, file: str) -> str:
    return trn(
        "{file} holds {n} finished game.", "{file} holds {n} finished games.", games, file=file
    )


def copy_saved(games: int, file: str) -> list[str]:
    return [saved(games, file), tr("The games in progress, lessons and settings are in it too.")]


def clearing_undone(games: int, *, earlier_one: bool) -> list[str]:
    back = trn("{n} finished game is back.", "{n} finished games are back.", games)
    more = [tr("An earlier clearing can be undone too.")] if earlier_one else []
    return [back if games else tr("Its games were all here already."), *more]


def brought_in(arrivals: dict[Paired, Arrivals]) -> list[str]:
    """Say what came in: a paragraph for each player, or a sentence at a time for the only one."""
    said = []
    for each, counts in arrivals.items():
        sentences = _news_of(each) + _what_came(counts)
        if each.is_alone:
            said += sentences
        elif sentences:
            said.append(tr("{name}: {news}", name=name_of(each.player), news=" ".join(sentences)))
    if not arrivals:
        return [tr("Nothing was brought in")]
    return said or [tr("Nothing in that file is new, or further on than it is here.")]


def _news_of(paired: Paired) -> list[str]:
    if not paired.before:
        return [tr("This is a new player here.")]
    if paired.player.removed:
        return [tr("This player was removed here, and can still be brought back.")]
    if paired.before.given_name and paired.before.name != paired.player.name:
        return [tr("Until now they were called {name} here.", name=name_of(paired.before))]
    return []


def _what_came(arrivals: Arrivals) -> list[str]:
    finished, removed, begun, waiting, further, forked, lessons, drills, settings, *_ = arrivals
    sentences = (
        trn("{n} finished game came in.", "{n} finished games came in.", finished),
        trn(
            "{n} finished game is gone from this history, as it was removed or moved there.",
            "{n} finished games are gone from this history, as they were removed or moved there.",
            removed,
        ),
        trn("{n} game in progress came in.", "{n} games in progress came in.", begun),
        trn(
            "{n} is set aside at the top of the Games page: another of its kind is begun.",
            "{n} are set aside at the top of the Games page: others of their kinds are begun.",
            waiting,
        ),
        trn(
            "{n} game in progress is now further on.",
            "{n} games in progress are now further on.",
            further,
        ),
        trn(
            "In {n} game you had played other rows here. It now has the rows from that file.",
            "In {n} games you had played other rows here. They now have the rows from that file.",
            forked,
        ),
        trn("{n} lesson is now further on.", "{n} lessons are now further on.", lessons),
        trn("{n} drill is now further on.", "{n} drills are now further on.", drills),
        trn("{n} setting came in.", "{n} settings came in.", settings),
        tr("The tic-tac-toe scores came in."),
        tr("Its tic-tac-toe series is not the one that is going on here, and stays in that file."),
    )
    return [sentence for count, sentence in zip(arrivals, sentences, strict=True) if count]


def why_it_failed(error: Exception) -> str:
    if isinstance(error, RefusedError):
        return _refusal(error.refusal)
    if is_damage(error):
        return tr("Your saved data is damaged. Start the game again to have it rebuilt.")
    if why_not_saving(error).problem is Problem.DISK_FULL:
        return tr("That disk is full. Make room on it, or choose another.")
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
