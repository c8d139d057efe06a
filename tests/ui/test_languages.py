from itertools import pairwise

import pytest
from PySide6.QtCore import QLocale, QTextBoundaryFinder, QTranslator
from PySide6.QtWidgets import QApplication, QDialogButtonBox

from mastermind_qt.model import guest_messages
from mastermind_qt.ui.dialog import confirm
from mastermind_qt.ui.widgets.basics import Label, NameLabel
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.words import language
from mastermind_qt.words.language import system_language
from scripts.translations import FOLDER, faults, plural_forms, sentences, translations
from tests.history import game_name
from tests.player import SMALL, WIDE, settle

FILES = sorted(FOLDER.glob("*.ts"))


@pytest.fixture
def first_languages(monkeypatch):
    """So that adding a language changes nothing that a test expects of a system."""
    monkeypatch.setattr(language, "languages", lambda: ["en", "de", "es", "fr"])


@pytest.fixture
def large_font(qapp):
    usual = qapp.font()
    large = qapp.font()
    large.setPointSizeF(usual.pointSizeF() * 1.5)
    qapp.setFont(large)
    yield
    qapp.setFont(usual)


def unbreakable_parts(text):
    """Split wherever a line may break, which in some scripts takes no space."""
    finder, breaks = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Line, text), [0]
    while (position := finder.toNextBoundary()) > 0:
        breaks.append(position)
    return [text[start:end].strip() for start, end in pairwise(breaks)]


def clipped(window):
    """Texts that do not fit their widget, and widgets that stick out of the window's side."""
    for widget in (*window.findChildren(Label), *window.findChildren(Button)):
        if not widget.isVisible() or not widget.text():
            continue
        room, metrics = widget.contentsRect().width(), widget.fontMetrics()
        words = unbreakable_parts(widget.text())
        if isinstance(widget, Button):
            words = [] if widget.toolTip() else words
        elif isinstance(widget, NameLabel) or not widget.wordWrap():
            words = [widget.text()]
        left = widget.mapTo(widget.window(), widget.rect().topLeft()).x()
        too_wide = any(metrics.horizontalAdvance(word) > room for word in words)
        too_tall = widget.heightForWidth(widget.width()) > widget.height() + 1
        if too_wide or too_tall or not 0 <= left <= widget.window().width() - widget.width():
            yield widget.text()


def test_a_short_question_leaves_room_for_buttons_that_take_two_lines(player):
    confirm(player.window.context, "Close?", "It will end.", "Close the table for everyone", print)
    settle()
    assert player.find("confirm-yes").y() != player.find("confirm-no").y()
    assert player.sees_all_of("confirm-yes")
    assert player.sees_all_of("confirm-no")


def test_the_promised_languages_are_there():
    assert {"de", "es", "fr"} <= {file.stem for file in FILES}


def check_translation(file):
    known, compiled = translations(file), QTranslator()
    assert known.keys() == sentences().keys(), "run python -m scripts.translations, and translate"
    assert list(faults(file)) == []
    assert compiled.load(str(file.with_suffix(".qm")))
    for key, forms in known.items():
        counts = plural_forms(file.stem) if sentences()[key].singular else [[-1]]
        assert [compiled.translate(*key, None, numbers[0]) for numbers in counts] == forms


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_every_sentence_is_translated_with_its_fields_and_compiled(qapp, file):
    check_translation(file)


def test_choosing_a_language_changes_everything_at_once_and_loses_nothing(desk, monkeypatch):
    monkeypatch.setattr(QLocale, "system", QLocale.c)
    player = desk.launch("--code", "6432")
    player.guess("1111")
    player.press("Ctrl+,")
    player.click("setting-language-de")
    player.come_back()
    assert player.find("title").text() == "Einstellungen"
    player.click("back", "hint")
    player.wait_for(lambda: "625" in player.name("codes-left") and player.profile.coach.hint)
    assert player.name("peg-1-1") == "Reihe 1, Stecker 1: Rot"
    assert player.name("hint-card") == "Kein einziger Treffer. Sieh dir Reihe 1 an."
    assert player.name("codes-left") == "625 Codes sind noch möglich. 1.296; 625"
    qts_own = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert qts_own.buttons()[0].text() == "Abbrechen"
    player.open("daily")
    assert player.find("subtitle").text().startswith("Donnerstag, 14. März 2030")


def test_french_counts_zero_as_singular(desk):
    player = desk.launch("--code", "6432", language="fr")
    player.guess("1123")
    assert player.name("feedback-1") == "Rangée 1\u00a0: 0 bien placé, 2 mal placés, 2 faux"


@pytest.mark.usefixtures("first_languages")
@pytest.mark.parametrize(("system", "chosen"), [("es_MX", "es"), ("de_CH", "de"), ("ja_JP", "en")])
def test_the_systems_language_is_followed(monkeypatch, system, chosen):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    assert language.system_language() == chosen


@pytest.mark.usefixtures("first_languages")
@pytest.mark.parametrize(
    ("system", "chosen", "week_starts", "day", "played", "codes"),
    [
        ("pt_BR", "system", 10, "Thursday, 14/03/2030", "14/03/2030 12:00", "1.296"),
        ("ja_JP", "de", 10, "Donnerstag, 2030/03/14", "2030/03/14 12:00", "1,296"),
        ("en_US", "es", 10, "jueves, 14 de marzo de 2030", "3/14/30 12:00", "1,296"),
        ("de_DE", "en", 11, "Thursday, 14 March 2030", "14.03.30 12:00", "1.296"),
        ("ar_EG", "system", 9, "Thursday, 14", "١٤", "1,296"),
    ],
)
def test_weeks_dates_and_numbers_are_the_regions_in_any_language(
    desk, monkeypatch, system, chosen, week_starts, day, played, codes
):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    player = desk.launch(language=chosen)
    player.win()
    player.window.show_page("daily")
    settle()
    week = [player.find(f"day-2030-03-{number:02}") for number in range(9, 16)]
    assert min(week, key=lambda cell: cell.x()) is week[week_starts - 9]
    assert player.name("day-2030-03-14").startswith(day)
    player.window.show_page("history")
    assert played in game_name(player, 1)
    player.go_to("custom")
    assert codes in player.find("setup-verdict").text()
    assert guest_messages.language()[:2] == chosen.replace("system", "en")


@pytest.mark.usefixtures("large_font")
@pytest.mark.parametrize(("code", "size"), [*((file.stem, SMALL) for file in FILES), ("de", WIDE)])
def test_nothing_is_clipped_with_a_large_font(desk, code, size):
    player, found = desk.launch(size=size, language=code), set()

    def skin():
        # Twice, since the coach may have just answered, and a layout takes two turns to follow.
        window = QApplication.activeModalWidget() or player.window
        at_first = set(clipped(window))
        settle()
        settle()
        found.update(at_first.intersection(clipped(window)))

    skin()
    player.guess(*player.wrong_guesses(2))
    for _ in range(3):
        player.press("H")
        player.wait_for(lambda: player.profile.coach.hint)
        skin()
    for keys in (["F1"], ["F1", "Ctrl+N"], ["Esc", "Ctrl+O"], ["Esc", "Ctrl+K"], ["Esc"]):
        player.press(*keys)
        skin()
    player.press("Left", "Left", "Left", *player.code, "Return")
    skin()
    player.open("daily")
    player.win(2)
    skin()
    player.press("R")
    player.wait_for(lambda: player.profile.review.complete)
    skin()
    pages = ["games", "robots", "daily", "history", "statistics", "settings", "tic-tac-toe"]
    for form in ("custom", "match", "computer", "computer-match"):
        player.go_to(form)
        skin()
        player.press("Esc")
    player.program.summon(["--solve", "1111:0,0 1122:3,0"])
    player.wait_for(lambda: player.sees("solve-mend-1"))
    skin()
    for page in (*pages, "lessons"):
        player.go_to(page)
        skin()
    player.click("lesson-probing")
    player.wait_for(lambda: player.profile.tutor.verdict)
    skin()
    assert found == set()


def test_one_english_word_has_a_translation_for_each_context(desk):
    player = desk.launch("--code", "6432", language="de")
    player.guess("6432")
    assert player.name("review") == "Auswerten"
    player.click("review")
    assert player.find("title").text() != "Auswerten"


@pytest.mark.parametrize(
    ("system", "expected"),
    [
        ("pt_BR", "pt_BR"),
        ("pt_PT", "pt"),
        ("zh_TW", "zh_TW"),
        ("zh_CN", "zh_CN"),
        ("de_AT", "de"),
        ("ja_JP", "en"),
    ],
)
def test_the_closest_translation_to_the_systems_language_is_chosen(monkeypatch, system, expected):
    present = ["en", "de", "pt", "pt_BR", "zh_CN", "zh_TW"]
    monkeypatch.setattr("mastermind_qt.words.language.languages", lambda: present)
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    assert system_language() == expected
