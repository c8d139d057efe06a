import ctypes
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from mastermind_qt.app import console, instance
from mastermind_qt.app.flags import read_flags
from mastermind_qt.app.instance import Instance, UnreachableError

ROOT = Path(__file__).parents[2]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such thing")


@pytest.fixture
def owner(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(instance, "PATIENCE_SECONDS", 0)
    owner = Instance(tmp_path / "data")
    assert owner.claim([])
    yield owner
    owner.release()


def test_an_owner_that_does_not_answer_keeps_its_lock(owner, tmp_path):
    before = (tmp_path / "data/mastermind.lock").stat()
    with pytest.raises(UnreachableError):
        Instance(tmp_path / "data").claim([])
    assert os.path.samestat(before, (tmp_path / "data/mastermind.lock").stat())


def test_a_launch_that_cannot_reach_the_owner_says_so_and_opens_no_board(owner, tmp_path):
    script = """if True:
        from PySide6.QtWidgets import QMessageBox
        from mastermind_qt.__main__ import main
        from mastermind_qt.app import instance
        instance.PATIENCE_SECONDS = 0
        QMessageBox.exec = lambda box: print(box.text())
        print(main())
    """
    command = [sys.executable, "-c", script, "--data-dir", tmp_path / "data"]
    said = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60).stdout
    assert ("does not answer" in said, said.split()[-1]) == (True, "1")
    assert [path.name for path in (tmp_path / "data").iterdir()] == ["mastermind.lock"]


@posix_only
def test_the_lock_is_taken_again_when_the_folder_has_been_made_again(owner, tmp_path):
    shutil.rmtree(tmp_path / "data")
    (tmp_path / "data").mkdir()
    owner.keep()
    with pytest.raises(UnreachableError):
        Instance(tmp_path / "data").claim([])


def test_a_second_launch_hands_over_its_right_to_come_to_the_front(
    owner, tmp_path, qtbot, monkeypatch
):
    script = """if True:
        import ctypes, pathlib, sys, types, unittest.mock
        from PySide6.QtCore import QCoreApplication
        from mastermind_qt.app import instance
        application = QCoreApplication()
        instance.sys, ctypes.windll = types.SimpleNamespace(platform="win32"), unittest.mock.Mock()
        assert not instance.Instance(pathlib.Path(sys.argv[1])).claim([])
        ctypes.windll.user32.AllowSetForegroundWindow.assert_called_once_with(-1)
    """
    monkeypatch.setenv("XDG_ACTIVATION_TOKEN", "of the launcher")
    owner.listen()
    with subprocess.Popen([sys.executable, "-c", script, tmp_path / "data"], cwd=ROOT) as second:
        monkeypatch.delenv("XDG_ACTIVATION_TOKEN")
        qtbot.waitUntil(lambda: second.poll() is not None, timeout=60_000)
    assert (second.returncode, os.environ["XDG_ACTIVATION_TOKEN"]) == (0, "of the launcher")


@posix_only
def test_a_polite_signal_ends_the_game_as_quit_does(tmp_path):
    script = """if True:
        import sys
        from mastermind_qt.__main__ import main
        from mastermind_qt.app.instance import Instance
        Instance.listen = lambda _: print(flush=True)
        sys.exit(main())
    """
    command = [sys.executable, "-c", script, "--data-dir", tmp_path]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as game:
        game.stdout.readline()
        game.send_signal(signal.SIGTERM)
    assert game.returncode == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["backups", "mastermind.sqlite3"]


@pytest.mark.parametrize("error", [PermissionError(13, "Permission denied"), OSError(36, "Long")])
def test_a_data_folder_that_cannot_be_looked_at_exits_2_with_one_line(capsys, monkeypatch, error):
    with monkeypatch.context() as hidden, pytest.raises(SystemExit, match="2"):  # noqa: PT012
        hidden.setattr(Path, "stat", Mock(side_effect=error))
        read_flags(["--data-dir", "hidden/games"])
    (line,) = capsys.readouterr().err.splitlines()
    assert line.endswith(error.strerror)


@pytest.mark.parametrize("has_console", [True, False])
@pytest.mark.parametrize(
    ("flag", "said"), [("--help", "--data-dir"), ("--version", "mastermind-qt"), ("-x", "-x")]
)
def test_a_windowed_windows_program_reaches_the_person(
    monkeypatch, tmp_path, has_console, flag, said
):
    windows = Mock()
    windows.kernel32.AttachConsole.return_value = has_console
    monkeypatch.setattr(ctypes, "windll", windows, raising=False)
    monkeypatch.setattr(console, "sys", Mock(platform="win32"))
    monkeypatch.setattr(console, "_CONSOLE", tmp_path / "console")
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    with pytest.raises(SystemExit):
        read_flags([flag])
    box = windows.user32.MessageBoxW
    assert box.called is not has_console
    assert said in ((tmp_path / "console").read_text() if has_console else box.call_args[0][1])
