"""The dialog in which a player gets a name and a robot."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QLineEdit

from mastermind_qt.core.names import ROBOT_NAMES, BadNameError, SameNameError
from mastermind_qt.core.players import Player, checked_name, fitted, free_robots, named
from mastermind_qt.model.household import Household
from mastermind_qt.model.roster import Roster
from mastermind_qt.ui.context import PLAYERS, Context
from mastermind_qt.ui.dialog import Dialog, inform
from mastermind_qt.ui.skin import CHILD_TARGET, TARGET, Skin
from mastermind_qt.ui.style import styled
from mastermind_qt.ui.widgets.arrow_group import ArrowGroup
from mastermind_qt.ui.widgets.basics import Label, identify
from mastermind_qt.ui.widgets.buttons import ENTER_KEYS, PaintedButton, paint_face
from mastermind_qt.ui.widgets.fields import Switch, labelled
from mastermind_qt.ui.widgets.portraits import paint_robot
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.games import bad_name
from mastermind_qt.words.players import too_many
from mastermind_qt.words.translate import tr

# Takes a name, a robot and whether the player is a child.
Keep = Callable[[str, int, bool], object]


def add_a_player(context: Context, household: Household) -> None:
    """Ask for the new player, and then for the name of someone who has played alone so far."""
    roster, title = household.roster, tr("Add a player")

    def add(name: str, robot: int, child: bool) -> None:
        first, *others = roster.players
        roster.add(name, robot, child, like=household.player)
        context.go(PLAYERS)
        if not (others or first.given_name):
            line, keep = tr("The games so far stay yours."), partial(roster.change, first)
            PlayerForm(context, roster, first, tr("And who are you?"), line, tr("Done"), keep)

    if roster.is_full:
        inform(context, "too-many", title, too_many())
    else:
        line = tr("They get their own games, history and settings.")
        PlayerForm(context, roster, None, title, line, tr("Add"), add)


def change_player(context: Context, roster: Roster, player: Player) -> None:
    keep = partial(roster.change, player)
    PlayerForm(context, roster, player, tr("Change a player"), "", tr("Done"), keep)


class _RobotButton(PaintedButton):
    pressed_by_enter = False

    def __init__(self, skin: Skin, robot: int) -> None:
        super().__init__(skin, None)
        self.robot = robot
        identify(self, f"player-robot-{robot + 1}").setAccessibleName(ROBOT_NAMES[robot])
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(CHILD_TARGET, CHILD_TARGET) * self.skin.zoom

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        paint_face(painter, self, self.skin.theme)
        side = min(rect.width(), rect.height()) - 6
        room = QRectF(0, 0, side, side)
        room.moveCenter(rect.center())
        paint_robot(painter, room, self.skin, self.robot)


class PlayerForm(Dialog):
    """Until a name is typed it is the robot's, so a child who cannot write can fill this in."""

    def __init__(
        self,
        context: Context,
        roster: Roster,
        player: Player | None,
        title: str,
        line: str,
        verb: str,
        keep: Keep,
    ) -> None:
        super().__init__(context, "player-form", title)
        self._others, self._keep = roster.others(player), keep
        self._removed, self._old_name = roster.restorable, player and player.name
        # A removed player's robot is kept for them, as long as there is another.
        self._keeping = self._others + self._removed
        if not free_robots(self._keeping):
            self._keeping = self._others
        player = player or fitted(Player(0), self._keeping)
        self._robot, self._follows_robot = player.robot, player.name == ROBOT_NAMES[player.robot]
        self._name = identify(styled(QLineEdit(player.name), "field"), "player-name")
        self._name.setMinimumHeight(TARGET)
        self._name.textEdited.connect(self._on_name_typed)
        self._refusal = identify(Label(role="bad"), "player-refusal")
        self._refusal.hide()
        self._child = Switch(context.skin, "player-child", player.child, lambda _: None)
        what_it_does = tr("The game opens on the children's games, with one-tap filling.")
        self._child.setAccessibleDescription(what_it_does)
        self.add(
            *([Label(line, "soft")] if line else []),
            labelled(tr("Name"), self._name),
            self._refusal,
            labelled(tr("Robot"), self._robots()),
            labelled(tr("A child"), self._child, beside=True),
            Label(what_it_does, "small"),
        )
        cancel = self.button("cancel", tr("Cancel"), self.reject, icon="close")
        self.open_with(cancel, self.button("done", verb, self._finish, "primary", "tick"), ems=24)
        self._name.setFocus()
        self._name.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._finish()

    def _robots(self) -> Tiles:
        robots = sorted({*free_robots(self._keeping), self._robot})
        buttons = [_RobotButton(self.context.skin, robot) for robot in robots]
        tiles = Tiles(buttons, ems=2.6, gap=6, most=6)
        self._arrows = ArrowGroup(tiles, buttons)
        self._arrows.moved.connect(lambda button: button.click())
        for button in buttons:
            button.clicked.connect(partial(self._choose_robot, button))
        buttons[robots.index(self._robot)].click()
        return tiles

    def _choose_robot(self, button: _RobotButton, _checked: bool = True) -> None:
        self._robot = robot = button.robot
        self._arrows.stop_at(button)
        if self._follows_robot:
            self._name.setText(fitted(Player(0, robot=robot), self._others).name)

    def _on_name_typed(self) -> None:
        self._follows_robot = False
        self._refusal.say("")

    def _finish(self) -> None:
        try:
            name = checked_name(self._name.text(), self._others)
        except SameNameError:
            self._refuse(tr("Another player has that name. Choose a different one."))
        except BadNameError as error:
            self._refuse(bad_name(error))
        else:
            if named(self._removed, name) and name != self._old_name:
                self._refuse(
                    tr(
                        "A player of that name was removed. Bring them back with their games from "
                        "the Game menu, or choose another name."
                    )
                )
                return
            self.accept()
            self._keep(name, self._robot, self._child.isChecked())

    def _refuse(self, cause: str) -> None:
        self._refusal.say(cause)
        self.context.announce(cause)
        self._name.setFocus()
        self.fit()
