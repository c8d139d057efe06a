import errno
import os
import re
from itertools import permutations, product
from pathlib import Path
from random import Random
from threading import Event

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QLineEdit

from mastermind_qt.coach.puzzles import make_puzzles
from mastermind_qt.core import PRESETS, Mark, score
from mastermind_qt.core.game_types.ladder import LEVELS
from mastermind_qt.core.progress import unwatched
from mastermind_qt.model.records import Records
from mastermind_qt.ui.printing.sheet import Sheet
from tests.player import SMALL, settle
from tests.ui.test_languages import clipped

POINTS = {"A4": (595, 842), "Letter": (612, 792)}


class Page:
    """What was drawn on a page, each thing with its place."""

    def __init__(self):
        self.text, self.pegs, self.marks, self.frame = [], [], [], []

    @property
    def words(self):
        return " ".join(words for _, words in self.text)

    def puzzles(self):
        """Read each card as a person would: its heading, and each row with the marks beside it."""
        found = {}
        for card, _ in self.frame:
            heading = next(words for at, words in self.text if card.contains(at))
            marks = {at.y(): each for at, each in self.marks if card.contains(at)}
            *rows, answer = ((at.y(), pegs) for at, pegs in self.pegs if card.contains(at))
            assert set(answer[1]) == {""}
            found[heading] = [(tuple(map(int, pegs)), marks[y]) for y, pegs in rows]
        return found


@pytest.fixture
def pages(monkeypatch):
    drawn = []

    def watch(name, note):
        draw = getattr(Sheet, name)

        def watched(sheet, *values, **named):
            note(*values)
            return draw(sheet, *values, **named)

        monkeypatch.setattr(Sheet, name, watched)

    watch("begin_page", lambda: drawn.append(Page()))
    watch("text", lambda rect, words, *_: drawn[-1].text.append((rect, words)))
    watch("frame", lambda rect, *radius: drawn[-1].frame.append((rect, radius)))
    watch("pegs", lambda at, _, pegs: drawn[-1].pegs.append((at, pegs)))
    watch("marks", lambda at, _, marks: drawn[-1].marks.append((at, marks)))
    return drawn


def step_to(player, stepper, value):
    steps = value - player.find(stepper).value()
    player.click(*[f"{stepper}-{'more' if steps > 0 else 'fewer'}"] * abs(steps))


def name_file(player, file):
    player.find("file-chooser").findChild(QLineEdit, "fileNameEdit").setText(str(file))
    player.find("file-chooser").accept()


def choose(player, file, outcome="printed"):
    name_file(player, file)
    player.wait_for(lambda: player.sees(outcome))
    return player.find(outcome).accessibleDescription().replace("\u200b", "")


def page_sizes(file):
    pdf = file.read_bytes()
    assert pdf.startswith(b"%PDF")
    assert pdf.rstrip().endswith(b"%%EOF")
    assert b"/Subtype /Image" not in pdf
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    return [tuple(round(float(side)) for side in box) for box in boxes]


def codes_that_fit(rows, rules):
    return [
        code
        for code in product(range(1, rules.colours + 1), repeat=rules.pegs)
        if all(
            score(code, guess) == (marks.count(Mark.EXACT), marks.count(Mark.MISPLACED))
            for guess, marks in rows
        )
    ]


@pytest.mark.parametrize(
    ("level", "count", "paper", "page_count"),
    [(1, 12, "A4", 3), (2, 1, "Letter", 2), (4, 6, "A4", 2), (5, 7, "A4", 3), (7, 12, "Letter", 3)],
)
def test_each_puzzle_has_one_answer_and_only_the_last_page_gives_it(
    player, pages, tmp_path, level, count, paper, page_count
):
    player.menu("print")
    step_to(player, "printing-level", level)
    step_to(player, "printing-count", count)
    player.click(f"printing-paper-{paper.lower()}", "printing-save")
    choose(player, tmp_path / "puzzles")
    assert page_sizes(tmp_path / "puzzles.pdf") == [POINTS[paper]] * page_count
    (*fronts, last), rules = pages, LEVELS[level].rules
    puzzles = {name: rows for page in fronts for name, rows in page.puzzles().items()}
    assert list(puzzles) == [f"Puzzle {number + 1}" for number in range(count)]
    assert [words for _, words in last.text if words.startswith("Puzzle")] == list(puzzles)
    for rows, (_, pegs) in zip(puzzles.values(), last.pegs, strict=True):
        answer = tuple(map(int, pegs))
        assert codes_that_fit(rows, rules) == [answer]
        assert answer not in dict(rows)
    assert not last.marks
    for page in fronts:
        assert f"{rules.pegs} pegs, each a number from 1 to {rules.colours}." in page.words
        assert "Right number, wrong place" in page.words
        # Outside the cards there is only the legend's example.
        assert sum(not any(card.contains(at) for card, _ in page.frame) for at, _ in page.pegs) == 2
    assert all("mastermind-qt" in page.words for page in pages)


@pytest.mark.parametrize("level", LEVELS)
def test_no_puzzle_is_another_in_disguise(level):
    def disguises(puzzle):
        for places in permutations(range(len(puzzle.code))):
            names = {}
            rows = (puzzle.code, *(turn.guess for turn in puzzle.turns))
            yield tuple(names.setdefault(row[at], len(names)) for row in rows for at in places)

    puzzles = make_puzzles(LEVELS[level], 12, Random(level), unwatched)
    assert len({min(disguises(puzzle)) for puzzle in puzzles}) == 12


@pytest.mark.parametrize(
    ("name", "title", "boards", "rule"),
    [
        ("classic", "Classic", 6, "Numbers may repeat."),
        ("super", "Super", 4, "from 1 to 8."),
        ("junior", "Junior", 6, "The marks are in the order of the pegs."),
        ("bulls-and-cows", "Bulls and Cows", 6, "from 0 to 9. No number is in it twice."),
    ],
)
def test_blank_boards_fill_a_page(player, pages, tmp_path, name, title, boards, rule):
    player.menu("print")
    player.click("printing-kind-boards")
    assert not player.sees("printing-level")
    assert player.find("printing-board").currentText() == "Classic"
    player.pick("printing-board", title)
    player.click("printing-paper-a4", "printing-save")
    choose(player, tmp_path / "boards.pdf")
    assert page_sizes(tmp_path / "boards.pdf") == [POINTS["A4"]]
    (page,), rules = pages, PRESETS[name].rules
    assert sum(pegs == [""] * rules.pegs for _, pegs in page.pegs) == boards * (rules.rows + 1)
    assert sum(marks == [None] * rules.pegs for _, marks in page.marks) == boards * rules.rows
    assert rule in page.words


@pytest.mark.parametrize(("region", "paper"), [("de_DE", "a4"), ("fr_CA", "letter"), ("C", "a4")])
def test_it_starts_at_the_players_level_and_the_regions_paper(player, monkeypatch, region, paper):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(region))
    monkeypatch.setattr(Records, "puzzle_level", lambda _: 3)
    player.menu("print")
    assert player.find("printing-level").value() == 3
    assert player.find(f"printing-paper-{paper}").isChecked()


def test_the_keyboard_does_it_all(player, pages, tmp_path, monkeypatch):
    monkeypatch.setattr(QLocale, "system", QLocale.c)
    player.menu("print")
    assert player.focus == "printing-kind-puzzles"
    player.press("Tab", "Up", "Tab", "2", "Tab", "Right", "Tab", "Return")
    choose(player, tmp_path / "keys.pdf")
    assert "Level 2 of 7" in pages[0].words
    assert len(pages[0].puzzles()) == 2
    assert page_sizes(tmp_path / "keys.pdf") == [POINTS["Letter"]] * 2


@pytest.mark.parametrize("opens", [True, False])
def test_it_says_where_the_file_is_and_offers_to_open_it(player, tmp_path, monkeypatch, opens):
    asked = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: asked.append(url) or opens)
    player.menu("print")
    player.click("printing-save")
    assert choose(player, tmp_path / "a #1.pdf").startswith(f"a #1.pdf is in the folder {tmp_path}")
    player.click("printed-open")
    assert [Path(url.toLocalFile()) for url in asked] == [tmp_path / "a #1.pdf"]
    assert player.sees("unopened") != opens


def test_a_failed_write_is_explained_and_spares_the_earlier_file(player, tmp_path, monkeypatch):
    def fill_the_disk(path, data):
        path.write_text("half")
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    (folder := tmp_path / "full").mkdir()
    (folder / "old.pdf").write_text("earlier")
    player.menu("print")
    player.click("printing-save")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", fill_the_disk)
        name_file(player, folder / "old")
        player.click("confirm-yes")
        player.wait_for(lambda: player.sees("confirm"))
    assert player.name("confirm") == "Nothing was saved"
    assert player.find("confirm").accessibleDescription().startswith("That disk is full.")
    assert [(file.name, file.read_text()) for file in folder.iterdir()] == [("old.pdf", "earlier")]
    player.click("confirm-yes")
    choose(player, tmp_path / "new.pdf")
    assert len(page_sizes(tmp_path / "new.pdf")) == 2


def test_stopping_writes_nothing(player, tmp_path):
    busy, idle = Event(), Event()
    player.profile.worker.submit(busy.wait)
    try:
        player.menu("print")
        player.click("printing-save")
        name_file(player, tmp_path / "stopped.pdf")
        player.click("printing-wait-stop")
    finally:
        busy.set()
    player.profile.worker.submit(idle.set)
    player.wait_for(idle.is_set)
    assert not player.sees("printed")
    assert not (tmp_path / "stopped.pdf").exists()


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_the_dialog_fits_a_small_window(desk, language):
    player = desk.launch(size=SMALL, language=language)
    player.menu("print")
    for kind in ("boards", "puzzles"):
        player.click(f"printing-kind-{kind}")
        settle()
        assert list(clipped(player.find("printing"))) == []
        assert player.sees_all_of("printing-paper-letter")
        assert player.sees_all_of("printing-save")
