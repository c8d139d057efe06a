"""The card that chooses the opponent, who starts, and the length of the series."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.context import Context
from mastermind_qt.ui.dialog import confirm
from mastermind_qt.ui.widgets.basics import Card, fill, identify
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.fields import Menu, labelled
from mastermind_qt.words.translate import tr

from . import words
from .model import SeriesModel
from .players import Opponent
from .rules import Side


class OptionsCard(Card):
    def __init__(self, context: Context, model: SeriesModel) -> None:
        super().__init__()
        self._context, self._model = context, model
        self._menus: dict[str, Menu] = {}
        opponent = self._menu("opponent", tr("Play against"), words.opponents())
        self._side = self._menu("my_side", tr("Your side"), {side: side.value for side in Side})
        starter = self._menu("starter", tr("Who starts the next game"), words.starters())
        length = self._menu("best_of", tr("Series"), words.lengths())
        self._reset = identify(
            Button(context.skin, tr("Reset the scores"), self._start_afresh, "quiet"), "ttt-reset"
        )
        fill(self.body, opponent, self._side, starter, length, self._reset)
        self.body.setSpacing(12)
        model.changed.connect(self._refresh)
        self._refresh()

    def _menu(self, option: str, name: str, choices: Mapping[Any, str]) -> QWidget:
        identifier, value = (
            f"ttt-{option.replace('_', '-')}",
            getattr(self._model.series.options, option),
        )
        self._menus[option] = Menu(
            self._context.skin, identifier, choices, value, partial(self._choose, option)
        )
        return labelled(name, self._menus[option])

    def _choose(self, option: str, value: Any) -> None:
        if option == "starter":
            self._model.choose_starter(value)
        elif value != getattr(self._model.series.options, option):
            # The menu shows the old value until the change is confirmed.
            self._refresh()
            self._start_afresh(**{option: value})

    def _start_afresh(self, **options: Any) -> None:
        go_ahead = partial(self._model.start_afresh, **options)
        if self._model.series.begun:
            cost = tr("The board will be cleared, and the scores set to zero.")
            confirm(self._context, tr("Start afresh?"), cost, tr("Start afresh"), go_ahead)
        else:
            go_ahead()

    def _refresh(self) -> None:
        series = self._model.series
        for option, menu in self._menus.items():
            menu.show_value(getattr(series.options, option))
        self._side.setVisible(series.options.opponent is not Opponent.PERSON)
        self._reset.setVisible(any(series.scores))
