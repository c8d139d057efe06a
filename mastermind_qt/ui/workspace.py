"""What the window holds for one player: a header, a notice, and one page at a time."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QMenuBar, QStackedLayout, QWidget

from mastermind_qt import ui
from mastermind_qt.model.household import Household
from mastermind_qt.ui.board.state import PlayState
from mastermind_qt.ui.widgets.basics import column, holding, identify, order_tabs
from mastermind_qt.ui.widgets.buttons import ActionButton, Button
from mastermind_qt.ui.widgets.header import Header
from mastermind_qt.ui.widgets.portraits import PlayerButton
from mastermind_qt.words.translate import tr

from .commands import Commands
from .context import GAMES, PLAY, PLAYERS, Context
from .menus import Menus
from .notice import Notice
from .page import Page
from .style import styled, use_style

PageMakers = Callable[[Context, Commands, PlayState, Household], Mapping[str, Callable[[], Page]]]


class Workspace(QWidget):
    def __init__(self, window: QMainWindow, household: Household, page_makers: PageMakers) -> None:
        super().__init__(window)
        self._household, self._profile = household, household.profile
        self.context = context = Context(window, self._profile.game, self._profile.settings, self)
        self._window, self._awake = window, False
        commands, state = Commands(context, household), PlayState(self)
        self.page_makers = page_makers(context, commands, state, household)
        self._pages: dict[str, Page] = {}
        # The way back, ending with the page on show.
        self._trail = [PLAYERS if household.is_asking else PLAY]
        use_style(window, context.skin.style)
        window.setMenuBar(styled(QMenuBar(), "menu-bar"))
        self._menus = Menus(
            window.menuBar(), context, commands, state, household, lambda: self.page
        )
        self._header, self._stack = Header(), QStackedLayout()
        self._notice = Notice(context, household.maintenance)
        self._back = identify(Button(context.skin, tr("Back"), self._go_back, icon="back"), "back")
        games = ActionButton(context.skin, tr("Games"), context.actions["games"], icon="games")
        self._games = identify(games, "games")
        player = PlayerButton(context.skin, household.player, context.actions["players"].trigger, 7)
        self._player = identify(player, "player")
        self._player.setAccessibleDescription(tr("Change player"))
        for button in (self._back, self._games, self._player):
            # Until it is first offered it would have no parent, and would outlive the window.
            button.setParent(self._header)
            button.hide()
        self._strips = column(self._notice)
        self._strips.setContentsMargins(12, 0, 12, 0)
        self._claims: ui.table.ClaimStrip | None = None
        self._column = column(self._header, self._strips, holding(self._stack), gap=2)
        self._column.setStretch(2, 1)
        self.setLayout(self._column)
        context.page_requested.connect(self.show_page)
        context.skin.restyled.connect(self._restyle)
        context.skin.text_resized.connect(self._refit_pages)
        household.maintenance.reloaded.connect(self._enter_again)
        household.roster.changed.connect(self._show_player)
        self._profile.settings.changed.connect(self.update)
        household.said.connect(context.show_status)
        household.table.changed.connect(self._show_claims)
        household.table.told.connect(context.announce_with_sound)
        self.show_page(self.page_name)
        self._show_claims()

    @property
    def page_name(self) -> str:
        return self._trail[-1]

    @property
    def page(self) -> Page:
        return self._pages[self.page_name]

    def show_page(self, name: str) -> None:
        if name not in self._pages:
            self._pages[name] = identify(self.page_makers[name](), f"page-{name}")
            self._pages[name].heading_changed.connect(self._describe)
            self._stack.addWidget(self._pages[name])
        if name != self.page_name:
            self.page.leave()
        if name == PLAYERS:
            # Whoever sits down next must not be led back to a review.
            del self._trail[1:]
        if name in self._trail:
            del self._trail[self._trail.index(name) :]
        self._trail.append(name)
        self._stack.setCurrentWidget(self.page)
        self._menus.refresh()
        self.context.skin.suit_children(name == PLAY and self.context.view.preset.for_children)
        self.page.enter()
        self._describe()
        self.attend()
        if self._awake:
            self.context.announce(self.page.introduction())

    def wake(self) -> None:
        """Let the coach and the computer work, now that the board has been painted."""
        self._awake = True
        self.attend()

    def attend(self) -> None:
        """Tell the models whether the board is in front of the player."""
        playing = self.page_name == PLAY and self.isVisible()
        self._profile.game.attend(playing and self.isActiveWindow())
        self._profile.coach.watch(playing and self._awake)
        self._profile.computer.watch(playing and self._awake)

    def handle_key(self, event: QKeyEvent) -> bool:
        if self.page.handle_key(event):
            return True
        if escape := event.key() == Qt.Key.Key_Escape:
            self._go_back()
        return escape

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._notice.refresh()
            # The header has only now found its height, and the page is laid out just once.
            self._column.activate()
            self.page.enter()

    def _enter_again(self) -> None:
        self.page.enter()

    def _go_back(self) -> None:
        if len(self._trail) > 1:
            self.show_page(self._trail[-2])

    def _show_claims(self) -> None:
        if self._claims:
            self._claims.refresh()
        elif self._household.table.hosting:
            self._claims = ui.table.ClaimStrip(self.context, self._household.table)
            self._strips.addWidget(self._claims)

    def _show_player(self) -> None:
        self._player.show_player(self._household.player)
        self._menus.refresh()
        self._describe()
        self._header.fit()

    def _describe(self) -> None:
        chosen = not self._household.is_asking
        wanted = {
            self._back: len(self._trail) > 1,
            self._games: chosen and self.page_name not in (GAMES, PLAYERS),
            **dict.fromkeys(self.page.buttons, True),
            self._player: chosen and self._household.has_several,
        }
        buttons = [button for button in wanted if wanted[button]]
        if self._header.offer(buttons):
            order_tabs(*buttons, self._notice)
        heading = self.page.heading()
        self._header.describe(heading.title, heading.subtitle)
        # The page is about to be laid out, in what room the header leaves.
        self._column.activate()
        title = " – ".join(filter(None, (heading.note, heading.title, "Mastermind")))
        self._window.setWindowTitle(title)

    def _restyle(self) -> None:
        use_style(self._window, self.context.skin.style)
        self._header.fit()

    def _refit_pages(self) -> None:
        """Send each page a resize, which is when it measures itself in lines of text."""
        for page in self._pages.values():
            QApplication.sendEvent(page, QResizeEvent(page.size(), page.size()))
