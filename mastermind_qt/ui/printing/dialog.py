"""Asks what to print, and on which paper."""

from functools import partial

from PySide6.QtCore import QLocale

from mastermind_qt.core import PRESETS
from mastermind_qt.core.game_types.ladder import LEVELS
from mastermind_qt.core.presets import Pieces
from mastermind_qt.model.printing import Printing
from mastermind_qt.model.records import Records
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.dialog import Dialog
from mastermind_qt.ui.widgets.basics import column, holding, order_tabs, tab_stops
from mastermind_qt.ui.widgets.fields import Choice, Chosen, Menu, Stepper, labelled
from mastermind_qt.words.games import about
from mastermind_qt.words.translate import tr

from .saving import Order, save_pdf

_LEVELS, _COUNTS = range(1, len(LEVELS) + 1), range(1, 13)
_LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"


def _regions_paper() -> str:
    region = QLocale.territoryToCode(QLocale.system().territory())
    return "Letter" if region in _LETTER_REGIONS.split() else "A4"


class PrintDialog(Dialog):
    def __init__(self, context: Context, printing: Printing, records: Records) -> None:
        super().__init__(context, "printing", tr("Print"))
        self._order = order = Order(records.puzzle_level(), _regions_paper())
        skin, choose = context.skin, self._chooser_of
        kinds = {"puzzles": tr("Puzzles"), "boards": tr("Blank boards")}
        # On paper a robot would be one more number.
        boards = {
            name: about(name).title
            for name, preset in PRESETS.items()
            if preset.pieces is not Pieces.ROBOTS
        }
        papers = {"A4": "A4", "Letter": tr("Letter")}
        kind = Choice(skin, "printing-kind", kinds, order.kind, self._choose_kind)
        level = Stepper(skin, "printing-level", tr("Level"), _LEVELS, order.level, choose("level"))
        how_many = tr("How many", context="puzzles")
        count = Stepper(skin, "printing-count", how_many, _COUNTS, order.count, choose("count"))
        board = Menu(skin, "printing-board", boards, order.board, choose("board"))
        paper = Choice(skin, "printing-paper", papers, order.paper, choose("paper"))
        self._forms = {
            "puzzles": holding(column(level, count)),
            "boards": labelled(tr("Board"), board),
        }
        self.add(
            labelled(tr("What to print"), kind),
            *self._forms.values(),
            labelled(tr("Paper"), paper),
        )
        self._forms["boards"].hide()
        self.accepted.connect(partial(save_pdf, context, printing, order, records.today()))
        save = self.button("save", tr("Save PDF…"), self.accept, "primary")
        self.open_with(self.button("cancel", tr("Cancel"), self.reject), save)
        # Or a screen reader would begin with a list of the labels, even hidden ones.
        self.setAccessibleDescription("")
        order_tabs(self)
        next(tab_stops(kind)).setFocus()

    def _chooser_of(self, field: str) -> Chosen:
        return partial(setattr, self._order, field)

    def _choose_kind(self, kind: str) -> None:
        self._order.kind = kind
        for name, form in self._forms.items():
            form.setVisible(name == kind)
