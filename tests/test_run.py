"""The launcher, with every program that it would start recorded instead."""

import os
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pytest

import run

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="installs Debian packages")


@dataclass
class Machine:
    commands: list[str] = field(default_factory=list)
    options: dict[str, Any] = field(default_factory=dict)
    failing: str | None = None

    def call(self, command: list[str], **options: Any) -> int:
        self.commands.append(" ".join(command))
        self.options = options
        if "venv" in command:
            run.VENV.mkdir(exist_ok=True)
            Path(run.PYTHON).touch()
        return 3 if self.failing in command else 0

    def count(self, words: str) -> int:
        return sum(words in command for command in self.commands)


@pytest.fixture
def machine(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Machine:
    machine = Machine()
    for name in ("pyproject.toml", "constraints.txt"):
        (tmp_path / name).touch()
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(run, "PYTHON", str(tmp_path / ".venv" / "python"))
    monkeypatch.setattr(run, "has_pip", lambda: Path(run.PYTHON).exists())
    monkeypatch.setattr(run, "has_font", lambda: True)
    monkeypatch.setattr(run, "can_load", lambda library: True)
    monkeypatch.setattr(run.shutil, "which", lambda program: program)
    monkeypatch.setattr(run.subprocess, "call", machine.call)
    return machine


def test_the_first_run_installs_and_the_second_only_plays(machine: Machine) -> None:
    run.main([])
    assert machine.count("-m venv") == machine.count("-c constraints.txt -e .") == 1
    machine.commands.clear()
    assert run.main(["--code", "6432"]) == 0
    assert len(machine.commands) == machine.count("-m mastermind_qt --code 6432") == 1


def test_new_pins_are_installed_into_the_same_venv(machine: Machine) -> None:
    run.main([])
    (run.ROOT / "constraints.txt").write_text("numpy==2.0.0")
    run.main([])
    assert (machine.count("-m venv"), machine.count("pip install")) == (1, 2)


def test_each_task_installs_its_extra_once(machine: Machine) -> None:
    for task in ("test", "build", "test", "play"):
        run.main([task])
    assert machine.count(".[test]") == machine.count(".[build]") == 1
    assert machine.count("pip install") == 2


def test_a_failed_installation_is_tried_again(machine: Machine) -> None:
    machine.failing = "pip"
    with pytest.raises(SystemExit, match="installation failed"):
        run.main([])
    machine.failing = None
    run.main([])
    assert machine.count("pip install") == 2


def test_tests_run_offscreen_unless_told_otherwise(
    machine: Machine, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.delenv("QT_QPA_PLATFORM", raising=False)
    run.main(["test"])
    assert machine.options["env"]["QT_QPA_PLATFORM"] == "offscreen"
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    run.main(["test"])
    assert machine.options["env"]["QT_QPA_PLATFORM"] == "xcb"


def test_lint_runs_every_tool_and_fails_if_one_does(machine: Machine) -> None:
    machine.failing = "format"
    assert run.main(["lint"]) == 3
    assert machine.count("-m mypy") == machine.count("lint-imports") == 1


@linux_only
@pytest.mark.parametrize(
    ("user", "agrees", "installs"), [(0, False, 1), (1000, True, 1), (1000, False, 0)]
)
def test_a_missing_library_is_installed_only_by_root_or_with_consent(
    machine: Machine,
    monkeypatch: pytest.MonkeyPatch,
    capsys: pytest.CaptureFixture[str],
    user: int,
    agrees: bool,
    installs: int,
) -> None:
    monkeypatch.setattr(run, "can_load", lambda library: library != "libEGL.so.1")
    monkeypatch.setattr(run, "agrees", lambda question: agrees)
    monkeypatch.setattr(os, "geteuid", lambda: user)
    run.main([])
    command = "apt-get install -y --no-install-recommends libegl1"
    assert command in capsys.readouterr().err
    assert machine.count(command) == installs


@linux_only
def test_a_python_without_ensurepip_gets_the_venv_package(
    machine: Machine, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(run.importlib.util, "find_spec", lambda name: None)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    run.main([])
    assert machine.count(f"python3.{sys.version_info.minor}-venv") == 1
