"""The win or lose dialog. It stands inside the window, so it can never cover the board."""

from PySide6.QtCore import QElapsedTimer, QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QWidget

from mastermind_qt.model.activity import Ending
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.input_watcher import PRESSES
from mastermind_qt.ui.style import style_in_use
from mastermind_qt.ui.widgets.basics import Label, column, em, identify, paint_panel
from mastermind_qt.ui.widgets.buttons import ActionButton, Button
from mastermind_qt.ui.widgets.strips import PegStrip
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words import results
from mastermind_qt.words.translate import tr

# A press this soon after the last, and this near it, is the same click again.
_REPEAT_MS, _REPEAT_PIXELS = 1200, 24


class ResultDialog(QDialog):
    def __init__(
        self,
        context: Context,
        ending: Ending,
        assessment: QWidget | None,
        parent: QWidget,
        last_click: QPoint | None,
    ) -> None:
        super().__init__(parent)
        self.setWindowFlags(Qt.WindowType.Widget)
        identify(self, "result-dialog")
        self._last_click, self._since_click = last_click, QElapsedTimer()
        self._since_click.start()
        view, skin, again = context.view, context.skin, ending.next_game_label
        self._can_copy = not view.preset.for_children and context.actions["copy-result"].isVisible()
        code = PegStrip(context.pieces, view.code or (), 50, centred=True)
        headline, detail = ending.summary or (results.headline(view), results.detail(view))
        self.setAccessibleName(results.dialog_name(view, headline))
        self.setAccessibleDescription(f"{detail} {code.accessibleName()}")
        self._headline = Label(headline, "title", centred=True)
        words: list[QWidget] = [self._headline, Label(detail, "soft", centred=True)]
        # A code that was cracked is the last row on the board.
        words += [] if view.cracked else [code]
        words += [assessment] if assessment else []
        if ending.standing:
            words.append(Label(ending.standing, "strong", centred=True))
            self.setAccessibleDescription(f"{ending.standing} {self.accessibleDescription()}")
        if ending.remark:
            words.append(Label(ending.remark, centred=True))
        actions = context.actions
        play = ActionButton(skin, again, actions["new-game"], "primary", "new-game")
        peek, cross = ("peek", "close") if view.preset.playful else ("", "")
        text = tr("Show the reasoning") if view.is_puzzle else tr("Review", context="verb")
        review = ActionButton(skin, text, actions["review"], icon=peek)
        close = Button(skin, tr("Close"), self.reject, icon=cross)
        self._copy = ActionButton(skin, tr("Copy result"), actions["copy-result"], "quiet")
        names = {
            "play-again": play,
            "review": review,
            "result-close": close,
            "copy-result": self._copy,
        }
        for identifier, button in names.items():
            identify(button, identifier).installEventFilter(self)
        going_on = [play]
        if ending.swap_roles_label:
            swap = ActionButton(skin, ending.swap_roles_label, actions["swap-roles"], icon="swap")
            going_on.append(identify(swap, "swap-roles"))
        self._column = column(*words, *going_on, Tiles([review, close]), self._copy)
        self.setLayout(self._column)
        if assessment:
            # Tab follows the order of the children, and must reach Play Again first.
            assessment.raise_()
            for pressable in assessment.findChildren(QAbstractButton):
                pressable.installEventFilter(self)
        review.setVisible(bool(view.game.turns))

    def set_compact(self, compact: bool) -> None:
        margin = 10 if compact else round(1.2 * em(self))
        self._column.setContentsMargins(margin, margin, margin, 10)
        self._column.setSpacing(4 if compact else 8)
        self._headline.set_role("heading" if compact else "title")
        self._copy.setHidden(compact or not self._can_copy)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = style_in_use().theme
        paint_panel(self, theme.card, theme.line)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # It has no default button: the Enter that ended the game may come again.
        event.ignore()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self._last_click is None or not isinstance(event, QMouseEvent):
            return False
        distance = (event.globalPosition().toPoint() - self._last_click).manhattanLength()
        if event.type() in PRESSES and distance < _REPEAT_PIXELS:
            if self._since_click.restart() < max(_REPEAT_MS, QApplication.doubleClickInterval()):
                return True
            self._last_click = None
        return False
