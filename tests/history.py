"""Finds things in the History page's list, where games are painted and have no widgets."""

from PySide6.QtGui import QAccessible

from tests.player import settle


def game_name(player, position):
    """As a screen reader gets it. The latest game is at position 1."""
    games = QAccessible.queryAccessibleInterface(player.find("history-list"))
    return games.child(position - 1).text(QAccessible.Text.Name)


def game_place(player, position, part="words"):
    """A point of the window on a game, or on its "review" or "more", scrolled into view."""
    settle()
    view = player.find("history-list")
    index = view.model().index(position - 1)
    view.scrollTo(index)
    places = view.itemDelegate().places(view.visualRect(index))
    return view.viewport().mapTo(player.window, getattr(places, part).center())
