"""The household's day: how each player has done with today's code and puzzle."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from mastermind_qt.core.players import Player
from mastermind_qt.core.standings import DayEntry, HouseholdDay
from mastermind_qt.ui.skin import Skin
from mastermind_qt.ui.widgets.basics import Card, Label, NameLabel, column, holding, identify, row
from mastermind_qt.ui.widgets.portraits import portrait
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words.players import day_line, name_of
from mastermind_qt.words.translate import as_sentences, number, tr


def day_card(skin: Skin, day: HouseholdDay) -> QWidget:
    note = tr("The answers and the guesses stay hidden until you have played.")
    puzzles = {entry.player: day_line(entry, puzzle=True) for entry in day.puzzle}
    lines = Tiles([_line(skin, each, puzzles[each.player]) for each in day.code], ems=12, most=3)
    card = Card(Label(tr("Today's code and puzzle"), "heading"), lines, Label(note, "small"))
    codes = {entry.player: day_line(entry) for entry in day.code}
    said = tr("Today's code"), *_by_name(codes), tr("Today's puzzle"), *_by_name(puzzles)
    card.read_as(as_sentences(said))
    return identify(card, "household-day")


def _by_name(news: Mapping[Player, str]) -> list[str]:
    return [tr("{name}: {news}", name=name_of(player), news=news[player]) for player in news]


def _line(skin: Skin, entry: DayEntry, puzzle: str) -> QWidget:
    place = Label(number(entry.place) if entry.place else "", "strong", wrap=False, centred=True)
    place.setFixedWidth(place.fontMetrics().horizontalAdvance("00"))
    news = tr("Code: {news}", news=day_line(entry)), tr("Puzzle: {news}", news=puzzle)
    words = column(NameLabel(entry.player.name, "strong"), Label("\n".join(news), "small"), gap=0)
    return holding(row(place, portrait(skin, entry.player.robot, 48), words, gap=6, grow=2))
