"""What is said when something is wrong with the saved data."""

from datetime import datetime

from mastermind_qt.storage.trouble import Problem, Trouble
from mastermind_qt.words.dates import date_and_time
from mastermind_qt.words.translate import tr, trn


def notice(trouble: Trouble) -> str:
    match trouble.problem:
        case Problem.DAMAGED_FILE:
            return _rebuilt(tr("Your saved data was damaged or incomplete."), trouble)
        case Problem.MISSING_FILE:
            return _rebuilt(tr("Your saved data had disappeared."), trouble)
        case Problem.SAVED_AGAIN:
            return tr("Your saved data disappeared while the game was open. It is saved again.")
        case Problem.REPLACED_FILE:
            return trn(
                "Your saved data was replaced by another file. The games of both are kept: "
                "{n} finished game in all.",
                "Your saved data was replaced by another file. The games of both are kept: "
                "{n} finished games in all.",
                trouble.games,
            )
        case Problem.RESTORED_FILE:
            return tr(
                "Your saved data was replaced by its backup of {when}; later play may be missing.",
                when=date_and_time(datetime.fromisoformat(trouble.backup)),
            )
        case Problem.DAMAGED_GAME:
            return tr("One saved game was damaged, and has been set aside.")
        case Problem.NEWER_FILE:
            return tr(
                "Your saved data is from a newer version, and is left untouched. "
                "Games played now are not being saved."
            )
        case Problem.DISK_FULL:
            return tr("You can play on, but games are not being saved: the disk is full.")
        case Problem.READ_ONLY:
            return tr(
                "You can play on, but games are not being saved: "
                "the file or its folder may not be written to."
            )
        case Problem.NOT_SAVING:
            return tr(
                "You can play on, but games are not being saved: {cause}.", cause=trouble.detail
            )


def why_not_saved(trouble: Trouble | None) -> str:
    match trouble and trouble.problem:
        case Problem.DISK_FULL:
            return tr("The disk is full.")
        case Problem.NEWER_FILE:
            return tr("Your saved data is from a newer version of this game.")
    return tr("The game cannot write to its file.")


def _rebuilt(what_happened: str, trouble: Trouble) -> str:
    back = trn("{n} finished game is back.", "{n} finished games are back.", trouble.games)
    if count := trouble.in_progress:
        back += " " + trn("{n} game in progress is back.", "{n} games in progress are back.", count)
    if trouble.backup:
        made = date_and_time(datetime.fromisoformat(trouble.backup))
        source = tr("The last backup is from {when}; later play may be missing.", when=made)
    else:
        source = tr("There was no backup, so this is all that could still be read.")
    kept = trouble.detail and tr("The old file is kept as {file}.", file=trouble.detail)
    return " ".join(filter(None, (what_happened, back, source, kept)))
