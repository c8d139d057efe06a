"""Wins Classic in the packaged program as each desktop, since Qt's themes differ in their keys."""

from build_spec import linux
from build_spec.checks import screen
from build_spec.checks.common import Command, require_built

DESKTOPS = ("GNOME", "KDE", "XFCE", "X-Cinnamon", "")


def check(program: Command) -> None:
    with screen.desktop():
        for name in DESKTOPS:
            command = ["env", f"XDG_CURRENT_DESKTOP={name}", *program]
            screen.win_with_keys(command, f"Classic is won by keys as {name or 'no desktop'}")


if __name__ == "__main__":
    require_built(linux.PROGRAM)
    check([linux.PROGRAM])
