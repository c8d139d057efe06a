"""Wins Classic in the packaged program as each desktop, by real keys and by the real pointer.

Qt chooses a theme by the desktop's name, and its themes differ in their keys, dialogs and fonts.
"""

import sys
from pathlib import Path
from typing import NamedTuple

from build_spec import linux
from build_spec.checks import screen
from build_spec.checks.common import confirm, require_built, running, succeeds, wait_for
from build_spec.project import ROOT

GUESSES = ("1123", screen.CODE)
_CLICKER = ("/usr/bin/python3", "-I", Path(__file__).with_name("click_on.py"))


class Desktop(NamedTuple):
    name: str
    theme: str
    variables: dict[str, str]


DESKTOPS = (
    Desktop("GNOME", "gtk3", {"XDG_CURRENT_DESKTOP": "GNOME"}),
    Desktop("XFCE", "gtk3", {"XDG_CURRENT_DESKTOP": "XFCE"}),
    Desktop("Cinnamon", "gtk3", {"XDG_CURRENT_DESKTOP": "X-Cinnamon"}),
    Desktop("GNOME without GTK 3", "gnome", {"QT_QPA_PLATFORMTHEME": "gnome"}),
    # Without a version, Qt passes over KDE's theme.
    Desktop("KDE", "kde", {"XDG_CURRENT_DESKTOP": "KDE", "KDE_SESSION_VERSION": "6"}),
    Desktop("no desktop", "generic", {}),
)
_NAMES_A_DESKTOP = {"DESKTOP_SESSION", "GNOME_DESKTOP_SESSION_ID", "KDE_FULL_SESSION"}.union(
    *(desktop.variables for desktop in DESKTOPS)
)


def play(desktop: Desktop, environment: dict[str, str]) -> None:
    """One game by keys, and then in a fresh program one by the pointer."""

    def by_keys() -> None:
        for guess in GUESSES:
            screen.xdotool("key", "--delay", 40, *guess, "Return")

    def by_pointer() -> None:
        clicks = []
        for row, guess in enumerate(GUESSES, 1):
            for peg, colour in enumerate(guess, 1):
                clicks += [f"colour-{colour}", f"peg-{row}-{peg}"]
            clicks.append("check")
        succeeds([*_CLICKER, *clicks], env=environment, timeout=120)

    logged = environment | {
        "QT_LOGGING_RULES": "qt.qpa.theme.debug=true",
        "QT_FORCE_STDERR_LOGGING": "1",
    }
    for way, win in (("keys", by_keys), ("the pointer", by_pointer)):
        with screen.data_folder(Path("/")) as (data, _), (data / "stderr").open("w+") as log:
            command = [str(linux.PROGRAM), "--code", screen.CODE, "--data-dir", str(data)]
            with running(command, env=logged, stderr=log):
                screen.game_window()
                win()
                screen.wait_for_win(data)
            wait_for(lambda: not screen.xdotool("search", "--name", "You won"), "it to close")
            themed = f'created platform theme "{desktop.theme}"' in (data / "stderr").read_text()
        confirm(
            themed, f"Classic is won by {way} as {desktop.name}, with the theme {desktop.theme}"
        )


def main() -> None:
    require_built(linux.PROGRAM)
    tests = [sys.executable, "-m", "pytest", "-q", "tests/ui/test_desktops.py"]
    with screen.desktop(), screen.screen_reader() as reading:
        plain = {name: value for name, value in reading.items() if name not in _NAMES_A_DESKTOP}
        for desktop in DESKTOPS:
            play(desktop, plain | desktop.variables)
        for theme, desktop in {desktop.theme: desktop for desktop in DESKTOPS}.items():
            environment = plain | desktop.variables | {"QT_QPA_PLATFORM": "xcb"}
            passed = succeeds(tests, env=environment, cwd=ROOT)
            confirm(passed, f"forms, dialogs, shortcuts and the wheel work with the theme {theme}")


if __name__ == "__main__":
    main()
