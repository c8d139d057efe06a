"""The household's day: who has cracked today's code, and in how many rows."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from mastermind_qt.core.standings import DayEntry
from mastermind_qt.ui.skin import Skin
from mastermind_qt.ui.widgets.basics import Card, Label, NameLabel, column, holding, identify, row
from mastermind_qt.ui.widgets.portraits import portrait
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.players import day_line, name_of
from mastermind_qt.words.translate import as_sentences, number, tr


def day_card(skin: Skin, entries: Sequence[DayEntry]) -> QWidget:
    title = tr("Today's code")
    note = tr("The code and the guesses stay hidden until you have played.")
    lines = Tiles([_line(skin, entry) for entry in entries], ems=12, most=3)
    card = Card(Label(title, "heading"), lines, Label(note, "small"))
    said = (
        tr("{name}: {news}", name=name_of(entry.player), news=day_line(entry)) for entry in entries
    )
    card.read_as(as_sentences((title, *said)))
    return identify(card, "household-day")


def _line(skin: Skin, entry: DayEntry) -> QWidget:
    place = Label(number(entry.place) if entry.place else "", "strong", wrap=False, centred=True)
    place.setFixedWidth(place.fontMetrics().horizontalAdvance("00"))
    words = column(NameLabel(entry.player.name, "strong"), Label(day_line(entry), "small"), gap=0)
    return holding(row(place, portrait(skin, entry.player, 48), words, gap=6, grow=2))
