"""The main window: a header, and one page at a time."""

from collections.abc import Callable

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QMoveEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedLayout

from mastermind_qt.model.models import Models
from mastermind_qt.ui.board.cards.column import CardKinds
from mastermind_qt.ui.board.page import PlayPage
from mastermind_qt.ui.board.state import PlayState
from mastermind_qt.ui.records.copies import ask_before_losing_play
from mastermind_qt.ui.records.notice import Notice
from mastermind_qt.ui.widgets.basics import column, holding, identify, order_tabs
from mastermind_qt.ui.widgets.buttons import ActionButton, Button
from mastermind_qt.ui.widgets.header import Header
from mastermind_qt.words.translate import tr

from .commands import PLAY
from .context import Context
from .input_watcher import InputWatcher
from .menus import Menus
from .page import Page
from .skin import SMALLEST_WINDOW
from .theme import palette

_FIRST_SIZE = QSize(1140, 880)


class MainWindow(QMainWindow):
    first_painted = Signal()

    def __init__(
        self, models: Models, make_page: Callable[[str, Context], Page], table_cards: CardKinds
    ) -> None:
        super().__init__()
        self.context = context = Context(models, self)
        self._make_page, self._painted = make_page, False
        self._asks_before_closing = True
        self._input = InputWatcher(self)
        self._input.input_came.connect(models.game.note_input)
        state = PlayState(self)
        self._menus = Menus(self.menuBar(), context, state, lambda: self.page)
        self._header, self._notice, self._stack = Header(), Notice(context), QStackedLayout()
        self._back = identify(Button(context.skin, tr("Back"), self._go_back, icon="back"), "back")
        # Until it is first offered it would have no parent, and would outlive the window.
        self._back.setParent(self._header)
        self._back.hide()
        games = ActionButton(context.skin, tr("Games"), context.actions["games"], icon="games")
        self._games = identify(games, "games")
        notice = column(self._notice)
        notice.setContentsMargins(12, 0, 12, 0)
        self._column = column(self._header, notice, holding(self._stack), gap=2)
        self._column.setStretch(2, 1)
        self.setCentralWidget(holding(self._column))
        self.setMinimumSize(SMALLEST_WINDOW)
        self._pages: dict[str, Page] = {}
        # The way back, ending with the page on show.
        self._trail = [PLAY]
        self.play = PlayPage(context, state, table_cards)
        self._add_page(PLAY, self.play)
        self._settling = QTimer(self, singleShot=True, interval=500)
        self._settling.timeout.connect(self.remember_geometry)
        context.page_requested.connect(self.show_page)
        models.maintenance.reloaded.connect(self._refresh_page)
        context.skin.restyled.connect(self._restyle)
        context.skin.text_resized.connect(self._refit_pages)
        models.settings.changed.connect(self.update)
        self._restore_geometry()
        self._restyle()
        self.show_page(PLAY)

    @property
    def page_name(self) -> str:
        return self._trail[-1]

    @property
    def page(self) -> Page:
        return self._pages[self.page_name]

    def show_page(self, name: str) -> None:
        if name not in self._pages:
            self._add_page(name, self._make_page(name, self.context))
        if name != self.page_name:
            self.page.leave()
        if name in self._trail:
            del self._trail[self._trail.index(name) :]
        self._trail.append(name)
        self._stack.setCurrentWidget(self.page)
        self._menus.refresh()
        self._suit_player()
        self.page.enter()
        self._describe()
        self._attend()
        if self._painted:
            self.context.announce(self.page.introduction())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.page.handle_key(event):
            return
        if event.key() == Qt.Key.Key_Escape:
            self._go_back()
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QEvent) -> None:
        if not event.spontaneous():
            self.windowHandle().installEventFilter(self._input)
            self._notice.refresh()
            # The header has only now found its height, and the page is laid out just once.
            self._column.activate()
            self.page.enter()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self._on_first_frame)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange:
            self._attend()
        elif event.type() == QEvent.Type.ThemeChange:
            self.context.skin.refresh()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.context.skin.fit_window(self.width(), self.height())
        self._settling.start()

    def moveEvent(self, event: QMoveEvent) -> None:
        self._settling.start()

    def close_without_asking(self) -> None:
        self._asks_before_closing = False
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._asks_before_closing and self.context.models.maintenance.would_lose_play():
            event.ignore()
            ask_before_losing_play(self.context, self.close_without_asking)
            return
        self.remember_geometry()
        self.page.leave()
        self.context.models.game.attend(False)

    def _on_first_frame(self) -> None:
        self._attend()
        self.first_painted.emit()

    def _attend(self) -> None:
        models, playing = self.context.models, self.page_name == PLAY and self.isVisible()
        models.game.attend(playing and self.isActiveWindow())
        models.coach.watch(playing and self._painted)
        models.opponent.watch(playing and self._painted)

    def _suit_player(self) -> None:
        for_children = self.context.view.preset.for_children
        self.context.skin.suit_children(for_children and self.page_name == PLAY)

    def _add_page(self, name: str, page: Page) -> None:
        self._pages[name] = identify(page, f"page-{name}")
        self._stack.addWidget(page)
        page.heading_changed.connect(self._describe)

    def _refresh_page(self) -> None:
        self.page.enter()

    def _go_back(self) -> None:
        if len(self._trail) > 1:
            self.show_page(self._trail[-2])

    def _describe(self) -> None:
        own: dict[str, list[Button]] = {PLAY: [self._games], "games": [self._back]}
        buttons = [*own.get(self.page_name, [self._back, self._games]), *self.page.buttons]
        if self._header.offer(buttons):
            order_tabs(*buttons, self._notice)
        heading = self.page.heading()
        self._header.describe(heading.title, heading.subtitle)
        # The page is about to be laid out, in what room the header leaves.
        self._column.activate()
        self.setWindowTitle(" – ".join(filter(None, (heading.note, heading.title, "Mastermind"))))

    def _restyle(self) -> None:
        self.setPalette(palette(self.context.skin.theme))
        self.setStyleSheet(self.context.skin.style_sheet())
        self._header.fit()

    def _refit_pages(self) -> None:
        """A page measures itself in lines of text whenever it is resized."""
        for page in self._pages.values():
            QApplication.sendEvent(page, QResizeEvent(page.size(), page.size()))

    def remember_geometry(self) -> None:
        self._settling.stop()
        self.context.models.store.remember("window", self.saveGeometry().toHex().toStdString())

    def _restore_geometry(self) -> None:
        stored = self.context.models.store.recall("window")
        saved = (
            QByteArray.fromHex(stored.encode("ascii", "ignore"))
            if isinstance(stored, str)
            else QByteArray()
        )
        if not self.restoreGeometry(saved):
            # Leave room for the title bar.
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() - QSize(16, 40)))
