"""The files that describe the program to each system."""

import plistlib
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImageReader

from build_spec import icons, linux, macos, windows
from mastermind_qt import __version__


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize(("kind", "smallest", "largest"), [("ico", 16, 256), ("icns", 32, 1024)])
def test_an_icon_file_reads_back_small_and_large(
    tmp_path: Path, kind: str, smallest: int, largest: int
) -> None:
    path = tmp_path / f"icon.{kind}"
    path.write_bytes(getattr(icons, kind)())
    reader = QImageReader(str(path))
    widths = [reader.read().width() for n in range(reader.imageCount()) if reader.jumpToImage(n)]
    assert (min(widths), max(widths)) == (smallest, largest)


@pytest.mark.usefixtures("qapp")
def test_the_software_centre_finds_the_menu_entry_and_its_icon() -> None:
    files = {Path(place).name: content for place, content in linux.desktop_files().items()}
    component = ElementTree.fromstring(files[Path(linux.APPSTREAM_DATA).name])
    lines = files[component.findtext("launchable", "")].decode().splitlines()
    entry = dict(line.split("=") for line in lines[1:])
    assert entry["Exec"] == linux.PROGRAM.name
    assert f"{entry['Icon']}.svg" in files


@pytest.mark.parametrize(
    ("version", "numbers"),
    [("1.0.0", (1, 0, 0, 0)), ("2.1rc3", (2, 1, 0, 0)), ("1.2.3.dev4", (1, 2, 3, 0))],
)
def test_windows_gets_a_version_of_four_numbers(version: str, numbers: tuple[int, ...]) -> None:
    assert windows.four_numbers(version) == numbers


def test_the_info_plist_holds_the_games_version() -> None:
    assert plistlib.loads(plistlib.dumps(macos.info_plist()))["CFBundleVersion"] == __version__


def test_the_app_asks_for_the_macos_of_its_most_demanding_wheel() -> None:
    assert macos.oldest_macos("abi3-macosx_15_0_universal2 cp311-macosx_10_9_x86_64") == "15.0"
    assert macos.oldest_macos("abi3-macosx_14_0_universal2") == "14.4"


@pytest.mark.parametrize(
    ("identity", "keychain", "after_making"),
    [
        ("", "", []),
        ("", "keys", []),
        ("Developer ID", "", ["--sign"]),
        ("Developer ID", "keys", ["--sign", "notarytool", "stapler"]),
    ],
)
def test_the_disk_image_is_signed_and_notarised_as_far_as_credentials_allow(
    monkeypatch: pytest.MonkeyPatch, identity: str, keychain: str, after_making: list[str]
) -> None:
    monkeypatch.setenv("MACOS_SIGNING_IDENTITY", identity)
    monkeypatch.setenv("MACOS_NOTARY_KEYCHAIN", keychain)
    steps = [command[1] for command in macos.image_commands(Path("contents"))]
    assert steps[steps.index("create") + 1 :] == after_making


@pytest.mark.parametrize(("tool", "tries"), [("hdiutil", 5), ("codesign", 1)])
def test_hdiutil_alone_is_tried_again(monkeypatch, tool, tries):
    calls = []

    def busy(command, check=False):
        calls.append(command)
        result = subprocess.CompletedProcess(command, 1)
        return result.check_returncode() if check else result

    monkeypatch.setattr(macos.subprocess, "run", busy)
    monkeypatch.setattr(macos.time, "sleep", lambda _: None)
    with pytest.raises(subprocess.CalledProcessError):
        macos.run([tool])
    assert len(calls) == tries


def test_any_command_can_sign_for_windows_and_its_failure_stops_the_build(monkeypatch, tmp_path):
    signer = f"""\"{sys.executable}" -c "import sys; open(sys.argv[1], 'w').write('signed')" """
    monkeypatch.setenv("WINDOWS_SIGN_COMMAND", signer + "{file}")
    windows.sign(tmp_path / "a program.exe")
    assert (tmp_path / "a program.exe").read_text() == "signed"
    with pytest.raises(SystemExit, match="failed on"):
        windows.sign(tmp_path / "nowhere" / "a program.exe")
