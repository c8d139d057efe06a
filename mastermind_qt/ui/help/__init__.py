"""The list of keys, About, and the message after an error."""

from .dialogs import show_about, show_error, show_keys

__all__ = ["show_about", "show_error", "show_keys"]
