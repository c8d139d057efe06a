"""The player's choices: applied at once, and remembered."""

from collections.abc import Callable
from datetime import datetime
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from mastermind_qt.storage.store import Store
from mastermind_qt.words.language import languages


class Settings(NamedTuple):
    theme: str = "system"
    peg_marks: str = "shapes"
    key_pegs: str = "black-white"
    selector_side: str = "right"
    # None follows the system.
    animations: bool | None = None
    # In percent of the system's.
    text_size: int = 100
    clock: bool = False
    codes_left: bool = True
    codes_left_for_children: bool = False
    contradiction_warning: bool = False
    routine_notes: bool = False
    one_tap: bool = False
    one_tap_offered: bool = False
    muted: bool = False
    volume: int = 60
    language: str = "system"


def _allowed(name: str, value: object) -> bool:
    if name == "animations":
        return value is None or type(value) is bool
    if type(value) is not type(Settings._field_defaults.get(name, NotImplemented)):
        return False
    if name == "language":
        return value in ("system", *languages())
    return value in _CHOICES.get(name, (True, False))


TEXT_SIZES = (85, 100, 115, 130, 150, 175, 200)
_CHOICES: dict[str, range | tuple[str | int, ...]] = {
    "theme": ("system", "light", "dark", "high-contrast"),
    "peg_marks": ("shapes", "numbers", "none"),
    "key_pegs": ("black-white", "red-black"),
    "selector_side": ("right", "left"),
    "text_size": TEXT_SIZES,
    "volume": range(101),
}


def _stored(store: Store) -> Settings:
    chosen = store.chosen_settings().items()
    allowed: dict[str, Any] = {name: value for name, value in chosen if _allowed(name, value)}
    return Settings(**allowed)


class SettingsModel(QObject):
    changed = Signal()

    def __init__(self, store: Store, now: Callable[[], datetime], parent: QObject) -> None:
        super().__init__(parent)
        self._store, self._now = store, now
        self.values = _stored(store)

    def reload(self) -> None:
        """Take up settings that were brought in."""
        self.values = _stored(self._store)
        self.changed.emit()

    def choose(self, name: str, value: object) -> None:
        if not _allowed(name, value):
            raise ValueError(f"{value!r} is no value for the setting {name!r}")
        if getattr(self.values, name) != value:
            self.values = self.values._replace(**{name: value})  # type: ignore[arg-type]
            self._store.choose_setting(name, value, self._now())
            self.changed.emit()
