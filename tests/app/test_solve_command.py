"""`mastermind-solve`, by arguments, on standard input and at a terminal."""

import io
import json
import subprocess
import sys

import pytest

from mastermind_qt.app import solve_report
from mastermind_qt.app.solve_command import main

LOCK = "682:1,0 614:0,1 206:0,2 738:0,0 780:0,1"


@pytest.fixture
def solve(capsys, monkeypatch):
    def run(arguments="", given=b"", *, terminal=False):
        stdin = io.TextIOWrapper(io.BytesIO(given), "utf-8")
        monkeypatch.setattr(stdin, "isatty", lambda: terminal, raising=False)
        monkeypatch.setattr(sys, "stdin", stdin)
        try:
            status = main(arguments.split())
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("arguments", "codes"),
    [
        # A widely shared riddle; Puzzling Stack Exchange 97032; and three from Codeforces 63C.
        (LOCK, ["042"]),
        ("--unique 47291:0,1 94687:0,1 31872:1,1 15739:2,0", ["65032"]),
        ("--unique 1234:2,2 1256:0,2", ["2134"]),
        ("--preset bulls-and-cows 1263:1,2 8103:2,1", ["0123", "2183", "6183", "8613"]),
        ("--unique 0123:1,1 4567:1,2", []),
    ],
)
def test_published_locks(solve, arguments, codes):
    status, out, _ = solve(f"--digits --json {arguments}")
    found = json.loads(out)
    assert (status, found["possible"], found["codes"]) == (0 if codes else 1, len(codes), codes)
    assert found["suspects"] == ([] if codes else [1, 2])


def test_it_names_the_board_the_count_and_the_best_guess(solve):
    lines = ["Board: 4 pegs, 6 colours, 10 rows", "1,296 codes fit.", "Best guess: 1123"]
    assert solve() == (0, "\n".join([*lines, ""]), "")
    found = json.loads(solve("5622:1,1 1352:0,1 --json")[1])
    assert (found["possible"], len(found["codes"]), found["proven"]) == (22, 22, True)
    assert json.loads(solve("--json 1123:1,1")[1])["codes"] is None
    assert "432 codes fit" in solve("--blanks -123:1,1")[1]
    assert "The answer is 1123." in solve("1123:4,0")[1]
    assert solve(" ".join(["1123:1,1"] * 40))[0] == 0


def test_the_reasoning_is_a_step_to_a_line(solve):
    _, _, *steps, answer = solve(f"--digits --explain {LOCK}")[1].splitlines()
    assert steps[0] == "1. Row 4 earned no marks. So there is no 3, 7 or 8."
    assert answer == "The answer is 042."


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_windows_gives_the_same(solve, encoding):
    text = "Café lock\r\n" + LOCK.replace(" ", "\r\n").replace(":", ";").replace(",", ";")
    assert solve("--digits --json", text.encode(encoding)) == solve(f"--digits --json {LOCK}")
    assert "Line 1 was taken for a title." in solve("--digits", text.encode(encoding))[1]


def test_when_no_code_fits_it_offers_the_smallest_changes(solve):
    status, out, _ = solve("1111:0,0 1122:3,0 3456:0,1")
    assert status == 1
    assert "One of these rows is wrong: 1, 2." in out
    assert "row 2 marked 2,0" in out


@pytest.mark.parametrize(
    ("arguments", "given", "cause"),
    [
        ("682:1,0", b"", "line 1: 8 is not one of the board's pegs, 1 2 3 4 5 6; give --colours"),
        ("classic 1123:1,1", b"", "line 1: this is not a row"),
        ("", b"1123:1,1\noops", "line 2: this is not a row"),
        ("", b"\xff\xfe\x00" * 99, "this is not a row"),
        ("", b" " * 1_000_000, "over 10,000 characters"),
        ("--pegs 8", b"", "pegs must be 2 to 7"),
        ("--unique --colours 3", b"", "4 pegs cannot all differ"),
        ("--digits --blanks", b"", "at most 9 colours"),
        ("--preset bulls-and-cows 1123:1,1", b"", "cannot repeat"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_gets_one_line(solve, arguments, given, cause):
    status, out, error = solve(arguments, given)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error


def test_at_a_terminal_it_plays_along_and_asks_again_after_a_slip(solve):
    typed = ["what", "3,1", "0 0", "1111", "1A0B", "4455:2,0", "back", "4456 4,0"]
    status, out, _ = solve("", "\n".join(typed).encode(), terminal=True)
    assert status == 0
    assert out.count("Row 1, marks for 1123: ") == 3
    assert out.count("Not taken") == 2
    assert "Row 2, marks for 1111: \nNo code fits." in out
    assert out.endswith("Cracked in 2 rows.\n")


def test_ctrl_c_ends_it_cleanly(solve, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(solve_report, "advise", interrupted)
    assert solve("1123:1,1") == (130, "", "\n")


@pytest.mark.parametrize(
    ("flag", "absent"), [("--json", "PySide6"), ("--explain", "PySide6.QtGui")]
)
def test_it_loads_no_widgets(flag, absent):
    script = (
        "import sys; from mastermind_qt.app.solve_command import main; "
        f"main(['{flag}', '1123:0,0']); sys.exit('{absent}' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
