"""The part of a set-up form that says who plays: players of the household, or typed names."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from mastermind_qt.core.names import new_name
from mastermind_qt.core.players import Player
from mastermind_qt.core.seats import Person
from mastermind_qt.model.roster import Roster
from mastermind_qt.ui.skin import TARGET, Skin
from mastermind_qt.ui.style import styled
from mastermind_qt.ui.widgets.arrow_group import ArrowGroup
from mastermind_qt.ui.widgets.basics import column, identify
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.fields import labelled
from mastermind_qt.ui.widgets.portraits import PlayerButton
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.translate import tr

# No player has this number.
_SOMEONE_ELSE = 0


class PeopleForm(QWidget):
    """`seats` gives each seat's label and who has it. Players are offered if there are several."""

    changed = Signal()

    def __init__(self, skin: Skin, roster: Roster, seats: dict[str, Person]) -> None:
        super().__init__()
        several = len(roster.players) > 1 and len(seats) > 1
        self._players = {each.number: each for each in roster.players if several}
        self._chosen: list[Player | None] = []
        self._names: list[QLineEdit] = []
        self._buttons: list[dict[int, Button]] = []
        self._arrows: list[ArrowGroup] = []
        fields = column(gap=14)
        self.setLayout(fields)
        for place, (label, person) in enumerate(seats.items()):
            player = roster.in_seat(person) if several else None
            box = styled(QLineEdit("" if player else person.name), "field")
            identify(box, f"setup-name-{place + 1}").setMinimumHeight(TARGET)
            box.setPlaceholderText(tr("Player {number}", number=place + 1))
            box.textChanged.connect(self.changed)
            self._chosen.append(player)
            self._names.append(box)
            if several:
                fields.addLayout(column(labelled(label, self._choices(skin, place)), box, gap=6))
                box.setAccessibleName(f"{label}: {tr('Name')}")
                self._seat(place, player)
            else:
                fields.addWidget(labelled(label, box))

    def people(self) -> list[Person]:
        """Read the form. Raises a BadNameError."""
        found: list[Person] = []
        for player, box in zip(self._chosen, self._names, strict=True):
            typed = player.name if player else box.text()
            name = new_name(typed, box.placeholderText(), [each.name for each in found])
            found.append(player.person if player else Person(name))
        return found

    def _choices(self, skin: Skin, place: int) -> QWidget:
        buttons: dict[int, Button] = {
            number: PlayerButton(skin, each, partial(self._choose, place, number), ems=6)
            for number, each in self._players.items()
        }
        other = partial(self._choose, place, _SOMEONE_ELSE)
        buttons[_SOMEONE_ELSE] = Button(skin, tr("Someone else"), other)
        for number, button in buttons.items():
            identify(button, f"setup-player-{place + 1}-{number}").setCheckable(True)
        tiles = Tiles(buttons.values(), gap=6)
        self._buttons.append(buttons)
        self._arrows.append(ArrowGroup(tiles, list(buttons.values())))
        self._arrows[-1].moved.connect(lambda button: button.click())
        return tiles

    def _choose(self, place: int, number: int) -> None:
        player, other = self._players.get(number), 1 - place
        if player and player == self._chosen[other]:
            # Choosing whoever has the other seat swaps the two.
            self._seat(other, self._chosen[place])
        self._seat(place, player)
        self.changed.emit()

    def _seat(self, place: int, player: Player | None) -> None:
        self._chosen[place] = player
        self._names[place].setHidden(player is not None)
        chosen = self._buttons[place][player.number if player else _SOMEONE_ELSE]
        self._arrows[place].stop_at(chosen)
        for button in self._buttons[place].values():
            button.setChecked(button is chosen)
