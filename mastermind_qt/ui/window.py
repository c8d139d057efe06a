"""The main window. It stays while the player or the language changes, and its contents do not."""

from PySide6.QtCore import QByteArray, QEvent, QSize, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QMoveEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QDialog, QMainWindow

from mastermind_qt import ui
from mastermind_qt.model.household import Household
from mastermind_qt.ui.widgets.basics import discard

from .context import Context
from .input_watcher import InputWatcher
from .page import Page
from .skin import SMALLEST_WINDOW
from .workspace import PageMakers, Workspace

_FIRST_SIZE = QSize(1140, 880)


class MainWindow(QMainWindow):
    first_painted = Signal()

    def __init__(self, household: Household, page_makers: PageMakers) -> None:
        super().__init__()
        self._household = household
        self._page_makers, self._painted, self._asks_before_closing = page_makers, False, True
        self._input = InputWatcher(self)
        self._input.input_came.connect(self._note_input)
        self._settling = QTimer(self, singleShot=True, interval=500)
        self._settling.timeout.connect(self.remember_geometry)
        self.setMinimumSize(SMALLEST_WINDOW)
        saved = QByteArray.fromHex(household.window_geometry.encode("ascii", "ignore"))
        if not self.restoreGeometry(saved):
            # Leave room for the title bar.
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() - QSize(16, 40)))
        self.fill()

    @property
    def context(self) -> Context:
        return self.workspace.context

    @property
    def page(self) -> Page:
        return self.workspace.page

    @property
    def page_name(self) -> str:
        return self.workspace.page_name

    def show_page(self, name: str) -> None:
        self.workspace.show_page(name)

    def fill(self) -> None:
        """Make the contents for whoever is playing, in the present language."""
        self.workspace = Workspace(self, self._household, self._page_makers)
        self.setCentralWidget(self.workspace)
        if self._painted:
            self.context.skin.fit_window(self.width(), self.height())
            self.workspace.show()

    def wake(self) -> None:
        """Let new contents speak and think, unless that must wait for the first frame."""
        if self._painted:
            self.workspace.wake()

    def empty(self) -> None:
        """Take out the contents, which `fill` must then replace."""
        self.close_dialogs()
        self._leave()
        self.takeCentralWidget()
        discard(self.workspace)

    def open_dialogs(self) -> list[QDialog]:
        return [each for each in self.findChildren(QDialog) if each.isWindow() and each.isVisible()]

    def close_dialogs(self) -> None:
        for dialog in self.open_dialogs():
            dialog.reject()

    def close_without_asking(self) -> None:
        self._asks_before_closing = False
        self.close()

    def remember_geometry(self) -> None:
        self._settling.stop()
        self._household.window_geometry = self.saveGeometry().toHex().toStdString()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.workspace.handle_key(event):
            super().keyPressEvent(event)

    def showEvent(self, event: QEvent) -> None:
        self.windowHandle().installEventFilter(self._input)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self._on_first_frame)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange:
            self.workspace.attend()
            # The player may have been away to make room on the disk.
            self._household.maintenance.try_again()
        elif event.type() == QEvent.Type.ThemeChange:
            self.context.skin.refresh()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.context.skin.fit_window(self.width(), self.height())
        self._settling.start()

    def moveEvent(self, event: QMoveEvent) -> None:
        self._settling.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        maintenance = self._household.maintenance
        if self._asks_before_closing and maintenance.would_lose_play():
            event.ignore()
            copying, roster = self._household.profile.copying, self._household.roster
            copies = ui.records.CopyCommands(self.context, copying, roster)
            copies.ask_before_losing_play(maintenance.why_not_saving, self.close_without_asking)
        else:
            self._leave()

    def _leave(self) -> None:
        self.remember_geometry()
        self.page.leave()
        self._household.profile.game.attend(False)

    def _note_input(self) -> None:
        self._household.profile.game.note_input()

    def _on_first_frame(self) -> None:
        self.workspace.wake()
        self.first_painted.emit()
