"""The part of a form that chooses the board: a preset, or any size."""

from dataclasses import asdict
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from mastermind_qt.core import PRESETS, Rules
from mastermind_qt.core.presets import CUSTOM, Pieces, Preset
from mastermind_qt.core.refusals import NoRoomForBlanksError, TooFewColoursError
from mastermind_qt.core.rules import LIMITS
from mastermind_qt.ui.skin import Skin
from mastermind_qt.ui.widgets.basics import column, holding
from mastermind_qt.ui.widgets.fields import Choice, Menu, Stepper, Switch, labelled
from mastermind_qt.words.games import about
from mastermind_qt.words.translate import tr, trn


def why_unplayable(error: ValueError) -> str:
    if isinstance(error, NoRoomForBlanksError):
        return trn(
            "With blanks, a board has at most {n} colour.",
            "With blanks, a board has at most {n} colours.",
            error.most,
        )
    if isinstance(error, TooFewColoursError):
        return trn(
            "{pegs} pegs cannot all differ with only {n} colour. Add colours, or let them repeat.",
            "{pegs} pegs cannot all differ with only {n} colours. Add colours, or let them repeat.",
            error.colours,
            pegs=error.pegs,
        )
    return tr(
        "If guesses cannot repeat a colour, the code must not either, or it could never be guessed."
    )


class BoardForm(QWidget):
    changed = Signal()

    def __init__(
        self, skin: Skin, last: Preset, *, offers_presets: bool, for_a_game: bool = True
    ) -> None:
        super().__init__()
        self.pieces = (
            Pieces.DIGITS
            if last.name == CUSTOM and last.pieces is Pieces.DIGITS
            else Pieces.COLOURS
        )
        self._name = last.name if offers_presets else CUSTOM
        self._fields = asdict(last.rules if last.name == CUSTOM else Rules())
        sizes = {"pegs": tr("Pegs"), "colours": tr("Colours"), "rows": tr("Rows")}
        flags = {
            "unique_code": tr("No repeats in the code"),
            "unique_guesses": tr("No repeats in a guess"),
            "blanks": tr("Holes may be left blank"),
            "strict": tr("Each guess must fit the rows so far"),
        }
        if not for_a_game:
            del sizes["rows"], flags["strict"]
        kinds = {Pieces.COLOURS: tr("Colours"), Pieces.DIGITS: tr("Digits")}
        choice = Choice(skin, "setup-pieces", kinds, self.pieces, self._choose_pieces)
        choice.setAccessibleName(tr("Pegs"))
        controls: list[QWidget] = [choice]
        self._steppers = {
            field: Stepper(
                skin,
                f"setup-{field}",
                name,
                LIMITS[field],
                self._fields[field],
                partial(self._set, field),
            )
            for field, name in sizes.items()
        }
        controls += self._steppers.values()
        for field, name in flags.items():
            identifier = f"setup-{field.replace('_', '-')}"
            switch = Switch(skin, identifier, self._fields[field], partial(self._set, field))
            controls.append(labelled(name, switch, beside=True))
        self._sizes = holding(column(*controls))
        parts = [self._sizes]
        if offers_presets:
            names = {name: about(name).title for name in (*PRESETS, CUSTOM)}
            parts.insert(
                0, labelled(tr("Board"), Menu(skin, "setup-board", names, self._name, self._pick))
            )
        self.setLayout(column(*parts))
        self._sizes.setVisible(self._name == CUSTOM)
        self._name_the_pieces()

    @property
    def colours(self) -> int:
        return int(self._fields["colours"])

    def set_colours(self, colours: int) -> None:
        if colours in LIMITS["colours"]:
            self._steppers["colours"].show_value(colours)

    def preset(self) -> Preset:
        """Give the chosen board. Raises ValueError if no game could be played on it."""
        return PRESETS.get(self._name) or Preset(CUSTOM, Rules(**self._fields), self.pieces)

    def _pick(self, name: str) -> None:
        self._name = name
        self._sizes.setVisible(name == CUSTOM)
        self.changed.emit()

    def _choose_pieces(self, pieces: Pieces) -> None:
        if pieces is not self.pieces:
            self.pieces = pieces
            self._name_the_pieces()
            self.set_colours(LIMITS["colours"][-1] if pieces is Pieces.DIGITS else Rules().colours)
            self.changed.emit()

    def _name_the_pieces(self) -> None:
        digits = self.pieces is Pieces.DIGITS
        self._steppers["colours"].set_name(tr("Digits") if digits else tr("Colours"))

    def _set(self, field: str, value: int) -> None:
        self._fields[field] = value
        self.changed.emit()
