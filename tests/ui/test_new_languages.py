"""A language is added by its file alone, whatever its plural rules and its direction."""

import pytest
from PySide6.QtCore import Qt

from mastermind_qt.app import self_test
from mastermind_qt.words import language
from mastermind_qt.words.translate import CONTEXT, as_sentences
from scripts.translations import compile_file, faults, plural_forms, sentences, write
from tests.ui.test_languages import check_translation, unbreakable_parts


@pytest.fixture
def add_language(qapp, tmp_path, monkeypatch):
    def add(code, known):
        write(tmp_path / f"{code}.ts", known)
        return compile_file(tmp_path / f"{code}.ts").with_suffix(".ts")

    monkeypatch.setattr(language, "resource", lambda _: tmp_path)
    yield add
    qapp.setLayoutDirection(Qt.LayoutDirection.LayoutDirectionAuto)


def pseudo_translation(code, letters):
    """English after one of the letters: the first, or in a plural the letter of its form."""
    known = {}
    for (context, text), (singular, _) in sentences().items():
        counts = plural_forms(code) if singular else [[]]
        known[context, text] = [
            letter + (singular if numbers == [1] else text)
            for letter, numbers in zip(letters, counts, strict=False)
        ]
    return known | {language.OWN_NAME: [letters]}


@pytest.mark.parametrize(
    ("code", "letters", "first_row", "second_row", "mirrored"),
    [
        ("ja", "あ", "あああ", "あああ", False),
        ("pl", "ąćę", "ęćć", "ąęć", False),
        ("ar", "ابتثجح", "اتت", "باث", True),
    ],
)
def test_a_new_language_passes_the_checks_and_is_played(
    desk, add_language, code, letters, first_row, second_row, mirrored
):
    check_translation(add_language(code, pseudo_translation(code, letters)))
    player = desk.launch("--code", "6432")
    player.press("Ctrl+,")
    assert player.find(f"setting-language-{code}").text() == letters
    player.click(f"setting-language-{code}")
    player.come_back()
    player.click("back")
    assert player.window.isRightToLeft() == mirrored
    assert player.find("peg-1-1").x() < player.find("peg-1-2").x()

    player.guess("1123", "6111")
    for row, forms in enumerate((first_row, second_row), 1):
        counts = player.name(f"feedback-{row}").partition(": ")[2].split(", ")
        assert "".join(count[0] for count in counts) == forms
    player.ask_for_hint()
    assert letters[0] in player.name("hint-text")
    player.guess("6432")
    assert player.name("result-dialog").startswith(f"{letters[0]}You won")


@pytest.mark.parametrize(
    ("code", "forms", "right"),
    [
        ("fr", ["un", "{n}"], True),
        ("ar", ["none", "one", "two", "{n}", "{n}", "{n}"], True),
        ("ja", ["one"], False),
        ("pl", ["one", "{n}"], False),
        ("pl", ["one", "few", "{n}"], False),
        ("pl", ["{row}", "{n}", "{n}"], False),
    ],
)
def test_a_form_may_drop_its_count_only_if_the_count_is_plain(tmp_path, code, forms, right):
    write(tmp_path / f"{code}.ts", {(CONTEXT, "{n} rows"): forms})
    assert (not list(faults(tmp_path / f"{code}.ts"))) == right


def test_urdu_mirrors_and_passes_the_self_test_though_qt_has_no_catalogue_for_it(
    desk, add_language, tmp_path, monkeypatch
):
    add_language("ur", {language.OWN_NAME: ["اردو"]})
    assert desk.launch(language="ur").window.isRightToLeft()
    (tmp_path / "contents.txt").write_text("ur.qm")
    monkeypatch.setattr(self_test, "resource", tmp_path.joinpath)
    self_test._check_files()


def test_other_scripts_end_sentences_and_break_lines_in_their_own_way():
    assert as_sentences(["勝ち。", "جیت۔", "Won"]) == "勝ち。 جیت۔ Won."
    assert unbreakable_parts("赤です。 Two words") == ["赤", "で", "す。", "Two", "words"]
