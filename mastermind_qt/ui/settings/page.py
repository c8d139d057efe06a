"""The Settings page. Each choice applies at once."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from mastermind_qt.core import Mark
from mastermind_qt.core.presets import Pieces
from mastermind_qt.model.settings import TEXT_SIZES, SettingsModel
from mastermind_qt.ui.art.pieces import piece_set
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.page import Heading, ScrollingPage
from mastermind_qt.ui.skin import TARGET
from mastermind_qt.ui.widgets.basics import SPRING, Card, Label, column, holding, identify, row
from mastermind_qt.ui.widgets.fields import Choice, Slider, Switch, labelled
from mastermind_qt.ui.widgets.strips import KeyStrip, PegStrip
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.language import languages, own_name
from mastermind_qt.words.translate import tr


class SettingsPage(ScrollingPage):
    ems = 72

    def __init__(self, context: Context, settings: SettingsModel) -> None:
        super().__init__(context)
        self._settings = settings
        self._switches: dict[str, Switch] = {}
        self._choices: dict[str, Choice] = {}
        context.skin.text_resized.connect(self._show_values)
        settings.changed.connect(self._show_values)

    def heading(self) -> Heading:
        return Heading(tr("Settings"), tr("Changes apply at once."))

    def parts(self) -> Sequence[QWidget | QLayout]:
        pieces = piece_set(self.context.skin, Pieces.COLOURS)
        themes = {
            "system": tr("System"),
            "light": tr("Light"),
            "dark": tr("Dark"),
            "high-contrast": tr("High contrast"),
        }
        marks = {"shapes": tr("Shapes"), "numbers": tr("Numbers"), "none": tr("None")}
        keys = {"black-white": tr("Black and white"), "red-black": tr("Red and black")}
        tongues = {"system": tr("System")} | {code: own_name(code) for code in languages()}
        sizes = {size: tr("{share}%", share=size) for size in TEXT_SIZES}
        motion = {None: tr("System"), True: tr("On"), False: tr("Off")}
        self._text_note = identify(Label(role="small"), "text-size-note")
        cards = [
            Card(
                Label(tr("Look"), "heading"),
                self._choice("theme", tr("Theme"), themes),
                self._choice("text_size", tr("Text size"), sizes),
                self._text_note,
                self._choice("peg_marks", tr("Marks on pegs"), marks),
                self._choice("key_pegs", tr("Key pegs"), keys),
                row(PegStrip(pieces, range(4), TARGET), KeyStrip(pieces, list(Mark)[::-1]), SPRING),
                self._choice(
                    "selector_side", tr("Selector"), {"left": tr("Left"), "right": tr("Right")}
                ),
                self._choice("animations", tr("Animations"), motion),
            ),
            Card(
                Label(tr("While playing"), "heading"),
                self._switch("one_tap", tr("One press of a colour fills the next hole")),
                self._switch("clock", tr("Show the clock")),
                self._switch("routine_notes", tr("Note what each row says by itself")),
                self._switch("codes_left", tr("Count the possible codes")),
                self._switch("codes_left_for_children", tr("Count them in children's games too")),
                self._switch(
                    "contradiction_warning",
                    tr("Warn when a guess contradicts a row (this counts as a hint)"),
                ),
            ),
            Card(Label(tr("Sound"), "heading"), self._switch("muted", tr("Mute")), self._volume()),
            Card(self._choice("language", tr("Language"), tongues)),
        ]
        for card in cards:
            card.body.setSpacing(12)
        self._show_values()
        sides = (cards[0], cards[3]), cards[1:3]
        return [Tiles((holding(column(*side, SPRING, gap=12)) for side in sides), 27, 12, most=2)]

    def _choice(self, setting: str, name: str, options: Mapping[Any, str]) -> QWidget:
        settings = self._settings
        value, choose = getattr(settings.values, setting), partial(settings.choose, setting)
        self._choices[setting] = Choice(
            self.context.skin, _identifier(setting), options, value, choose
        )
        return labelled(name, self._choices[setting])

    def _switch(self, setting: str, name: str) -> QWidget:
        settings = self._settings
        value, choose = getattr(settings.values, setting), partial(settings.choose, setting)
        self._switches[setting] = Switch(self.context.skin, _identifier(setting), value, choose)
        return labelled(name, self._switches[setting], beside=True)

    def _volume(self) -> QWidget:
        volume = self.context.skin.settings.volume
        self._slider = Slider(_identifier("volume"), volume, self._set_volume)
        return labelled(tr("Volume"), self._slider)

    def _set_volume(self, volume: int) -> None:
        if volume != self._settings.values.volume:
            self._settings.choose("volume", volume)
            self.context.sound_requested.emit("feedback")

    def _show_values(self) -> None:
        """Follow the settings, which the menus and a merge change too."""
        skin = self.context.skin
        if not self._switches:
            return
        for setting, switch in self._switches.items():
            switch.setChecked(getattr(skin.settings, setting))
        for setting, choice in self._choices.items():
            choice.show_value(getattr(skin.settings, setting))
        self._slider.setValue(skin.settings.volume)
        held_back = skin.text_size < skin.settings.text_size
        self._text_note.say(skin.text_size_line if held_back else "")


def _identifier(setting: str) -> str:
    return f"setting-{setting.replace('_', '-')}"
