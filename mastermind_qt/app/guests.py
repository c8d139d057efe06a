"""The other games that share the window."""

from mastermind_qt.ui.guests import Guest

GUESTS: tuple[Guest, ...] = ()
