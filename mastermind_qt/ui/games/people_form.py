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
from mastermind_qt.ui.widgets.basics import column, identify
from mastermind_qt.ui.widgets.fields import Menu, labelled
from mastermind_qt.words.translate import tr

_SOMEONE_ELSE = -1


class PeopleForm(QWidget):
    """`seats` gives each seat's label and who has it. Players are offered if there are several."""

    changed = Signal()

    def __init__(self, skin: Skin, roster: Roster, seats: dict[str, Person]) -> None:
        super().__init__()
        several = len(roster.players) > 1 and len(seats) > 1
        self._players = {each.number: each for each in roster.players if several}
        self._chosen: list[Player | None] = []
        self._names: list[QLineEdit] = []
        options = {number: each.name for number, each in self._players.items()}
        options[_SOMEONE_ELSE] = tr("Someone else")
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
                value = player.number if player else _SOMEONE_ELSE
                choose = partial(self._choose, place)
                menu = Menu(skin, f"setup-player-{place + 1}", options, value, choose)
                fields.addLayout(column(labelled(label, menu), box, gap=6))
                box.setAccessibleName(f"{label}: {tr('Name')}")
                box.setHidden(player is not None)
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
        self.findChildren(Menu)[place].show_value(player.number if player else _SOMEONE_ELSE)
