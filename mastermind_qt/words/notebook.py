"""The names of the notebook's cells and counts. `top` is the most that any count can be."""

from mastermind_qt.core.notebook import Cell

from .translate import tr

UNKNOWN = "?"


def cell_name(peg: int, piece: str, cell: Cell) -> str:
    fields = {"peg": str(peg + 1), "piece": piece}
    match cell:
        case Cell.POSSIBLE:
            return tr("Peg {peg}, {piece}: possible", **fields)
        case Cell.RULED_OUT:
            return tr("Peg {peg}, {piece}: ruled out", **fields)
        case Cell.CERTAIN:
            return tr("Peg {peg}, {piece}: certain", **fields)


def count_sign(least: int, most: int, top: int) -> str:
    if least >= most:
        return str(least)
    if most < top:
        return f"{least}–{most}"
    return f"{least}+" if least else UNKNOWN


def count_name(piece: str, least: int, most: int, top: int) -> str:
    if least >= most:
        return tr("How many {piece}: {count}", piece=piece, count=least)
    if least or most < top:
        return tr("How many {piece}: {least} to {most}", piece=piece, least=least, most=most)
    return tr("How many {piece}: not known", piece=piece)
