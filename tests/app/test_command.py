import os
import subprocess
import sys
from pathlib import Path

import pytest

from mastermind_qt import __version__, ui
from mastermind_qt.app.crashes import report_crashes
from mastermind_qt.app.flags import read_flags
from mastermind_qt.app.instance import Instance
from mastermind_qt.bundled import resource
from scripts.list_resources import contents

ROOT = Path(__file__).parents[2]


def python(*arguments, **environment):
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, cwd=ROOT
    )


@pytest.fixture
def first_window(desk):
    player, instance = desk.launch(), Instance(desk.folder)
    assert instance.claim([])
    instance.listen()
    instance.summoned.connect(player.program.summon)
    yield player
    instance.release()


def test_version_and_help_need_no_display():
    assert (
        python("-m", "mastermind_qt", "--version", QT_QPA_PLATFORM="none").stdout
        == f"mastermind-qt {__version__}\n"
    )
    assert "--data-dir" in python("-m", "mastermind_qt", "--help", QT_QPA_PLATFORM="none").stdout


def test_the_self_test_passes():
    result = python("-m", "mastermind_qt", "--self-test")
    assert (result.returncode, result.stdout) == (0, "Self-test passed.\n")


def test_the_self_test_knows_of_every_resource():
    assert resource("contents.txt").read_text("utf-8") == contents(), (
        "run scripts/list_resources.py"
    )


def test_the_first_frame_does_without_all_that_is_held_back(tmp_path):
    script = """if True:
        import os, sys
        from mastermind_qt.__main__ import main
        from mastermind_qt import ui
        HELD_BACK = [f"mastermind_qt.ui.{feature}" for feature in ui.__all__]
        HELD_BACK += ["mastermind_qt.reasoning", "mastermind_qt.storage.rescue", "numpy"]
        HELD_BACK += ["websockets", "PySide6.QtMultimedia", "PySide6.QtNetwork", "hashlib"]
        from mastermind_qt.ui.window import MainWindow
        def report(window, event):
            print([name for name in HELD_BACK if name in sys.modules], flush=True)
            os._exit(0)
        MainWindow.paintEvent = report
        main()
    """
    assert python("-c", script, "--data-dir", str(tmp_path)).stdout == "[]\n"


def test_the_game_plays_without_the_sound_library(player, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    monkeypatch.delitem(sys.modules, "mastermind_qt.ui.speaker", raising=False)
    monkeypatch.delitem(vars(ui), "speaker", raising=False)
    player.program.start_sound()
    player.press("1")
    assert player.row(1) == "1..."


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--code", "123"], "needs 4 pegs, not 3"),
        (["--code", "1237"], "'7' is not one of this game's colours"),
        (["--code", ""], "needs 4 pegs"),
        (["--preset", "unique", "--code", "1123"], "no colour may be used twice"),
        (["--preset", "tic-tac-toe", "--code", "1"], "has no code"),
        (["--preset", "chess"], "invalid choice: 'chess'"),
        (["--game", "MG0S-4K3J-4RYW"], "mistyped"),
        (["--game", "MG0S-4K3J-4RYV", "--code", "1111"], "its own rules"),
        (["--data-dir", __file__], "is not a folder"),
        (["--bring-in", "no such copy"], "'no such copy' cannot be used"),
        (["--bring-in", "."], "is not a file"),
        (["--player", " "], "the name is empty"),
        (["--player", "x" * 31], "30 characters, not 31"),
        (["--colour\n"], "unrecognized"),
    ],
)
def test_a_bad_value_exits_2_with_one_line(capsys, arguments, cause):
    with pytest.raises(SystemExit) as leaving:
        read_flags(arguments)
    (line,) = capsys.readouterr().err.splitlines()
    assert leaving.value.code == 2
    assert cause in line


def test_a_failure_to_start_is_logged_and_shown(tmp_path):
    script = """if True:
        from PySide6.QtWidgets import QMessageBox
        from mastermind_qt.__main__ import main
        from mastermind_qt.app import launch
        launch.Program = None
        QMessageBox.exec = lambda box: print(box.text())
        main()
    """
    result = python("-c", script, "--data-dir", str(tmp_path))
    assert (result.returncode, result.stdout[:9]) == (1, "TypeError")
    assert "TypeError" in (tmp_path / "errors.log").read_text()


def test_a_shared_game_opens_from_its_flag(desk):
    player = desk.launch("--game", "‘madz f36q hxll’")
    assert (player.session.preset.name, player.code) == ("junior", "123")


def test_a_second_launch_hands_its_flags_to_the_first(desk, first_window):
    command = [
        sys.executable,
        "-m",
        "mastermind_qt",
        "--data-dir",
        str(desk.folder),
        "--preset",
        "hard",
    ]
    with subprocess.Popen(command, cwd=ROOT) as second:
        try:
            first_window.wait_for(lambda: second.poll() is not None)
        finally:
            second.kill()
    assert (second.returncode, first_window.session.kind) == (0, "hard")


@pytest.mark.parametrize("garbage", [b"", b"\0\xff garbled"])
def test_a_garbled_lock_does_not_block_the_start(qapp, tmp_path, garbage):
    (tmp_path / "mastermind.lock").write_bytes(garbage)
    instance = Instance(tmp_path)
    assert instance.claim([])
    instance.release()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_is_logged_and_shown_once(desk, player, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    report_crashes(desk.folder, player.program.show_error)
    player.profile.game.moved.connect(lambda: {}["<b>boom</b>"])
    player.profile.game.moved.connect(lambda: 1 / 0)
    player.type("1")
    assert "KeyError: '<b>boom</b>'" in player.find("error").accessibleDescription()
    assert "ZeroDivisionError" in (desk.folder / "errors.log").read_text()
    player.click("error-close")
    assert player.row(1) == "1..."
