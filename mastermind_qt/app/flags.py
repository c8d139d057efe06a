"""The command line. It needs no Qt."""

import stat
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, NoReturn

from mastermind_qt import __version__
from mastermind_qt.core import PRESETS, Code
from mastermind_qt.core.names import new_name
from mastermind_qt.core.notation import read_code
from mastermind_qt.core.position import Position
from mastermind_qt.core.position_text import read_position
from mastermind_qt.core.presets import Preset
from mastermind_qt.core.puzzle_id import Shared, read_shared
from mastermind_qt.network.addresses import Endpoint, read_endpoint

from .console import OneLineParser

PROGRAM = "mastermind-qt"
TIC_TAC_TOE = "tic-tac-toe"
WAYS = ("alone", "own-code", "match", "race")


class Host(NamedTuple):
    way: str
    preset: Preset
    code: Code | None


class Flags(NamedTuple):
    preset: str | None = None
    practice: tuple[Preset, Code] | None = None
    shared: Shared | None = None
    host: Host | None = None
    listen: Endpoint | None = None
    data_dir: Path | None = None
    self_test: bool = False
    bring_in: Path | None = None
    player: str | None = None
    solve: Position | None = None
    # As typed, to hand to a window that is already open.
    arguments: tuple[str, ...] = ()

    @property
    def names_a_game(self) -> bool:
        return bool(self.preset or self.practice or self.shared or self.host or self.solve)


def _parser() -> OneLineParser:
    parser = OneLineParser(
        prog=PROGRAM,
        description="Play Mastermind. With no flags, the last game is resumed.",
        # An abbreviation that works today could be made ambiguous by a later flag.
        allow_abbrev=False,
    )
    names = [*PRESETS, TIC_TAC_TOE]
    add = parser.add_argument
    add(
        "--preset",
        metavar="NAME",
        choices=names,
        type=str.lower,
        help=f"one of: {', '.join(names)}",
    )
    add("--code", metavar="6432", help="practise on this code: colours are 1 to 9, then 0")
    add("--game", metavar="ID", help="open a shared game or puzzle")
    add("--solve", metavar="TEXT", help="open Solve with these rows, such as 1123:1,1")
    add(
        "--host",
        metavar="WAY",
        choices=WAYS,
        type=str.lower,
        help=f"open a table for tablets and phones, and print its link: {', '.join(WAYS)}",
    )
    add("--listen", metavar="ADDRESS:PORT", help="where a table listens; port 0 takes a free one")
    add("--player", metavar="NAME", help="open as this player, who is added if new")
    add("--bring-in", metavar="FILE", help="merge a copy of the saved games into these")
    add("--data-dir", metavar="DIR", help="keep all data, settings and logs in this folder")
    add("--self-test", action="store_true", help="check every bundled part, then exit 0 or 1")
    add("--version", action="version", version=f"{PROGRAM} {__version__}")
    return parser


def read_flags(arguments: Sequence[str]) -> Flags:
    """Exits with status 2, and one line that names the cause, on a bad value."""
    parser = _parser()
    given = parser.parse_args(arguments)
    practice = shared = host = listen = data_dir = bring_in = player = solve = None
    if given.game is not None:
        if given.preset or given.code is not None:
            parser.error("--game holds its own rules and code, so it takes no --preset or --code")
        with _refusing("--game"):
            shared = read_shared(given.game)
    if given.solve is not None:
        if shared or given.host or given.code is not None or given.preset == TIC_TAC_TOE:
            parser.error("--solve takes the board of a Mastermind --preset, and no other game")
        with _refusing("--solve"):
            board = PRESETS.get(given.preset)
            solve = read_position(given.solve, board, on_show=PRESETS["classic"]).position
    if given.code is not None:
        if given.preset == TIC_TAC_TOE:
            parser.error("--code: tic-tac-toe has no code")
        preset = PRESETS[given.preset or "classic"]
        with _refusing("--code"):
            practice = preset, read_code(given.code, preset.rules)
    if given.host:
        if shared or given.preset == TIC_TAC_TOE:
            parser.error("--host takes the board of a Mastermind --preset, and no --game")
        host = Host(
            given.host, PRESETS[given.preset or "classic"], practice[1] if practice else None
        )
    if given.listen is not None:
        with _refusing("--listen"):
            listen = read_endpoint(given.listen)
    if given.data_dir is not None:
        with _refusing_path("--data-dir", given.data_dir):
            data_dir = _read_folder(given.data_dir)
    if given.bring_in is not None:
        with _refusing_path("--bring-in", given.bring_in):
            bring_in = _read_file(given.bring_in)
        # The last one counts, and a window that is already open has another working folder.
        arguments = (*arguments, f"--bring-in={bring_in}")
    if given.player is not None:
        with _refusing("--player"):
            player = new_name(given.player, "", [])
    return Flags(
        given.preset,
        practice,
        shared,
        host,
        listen,
        data_dir,
        given.self_test,
        bring_in,
        player,
        solve,
        tuple(arguments),
    )


def refuse(cause: str) -> NoReturn:
    """Exit as for a bad value."""
    _parser().error(cause)


@contextmanager
def _refusing(flag: str) -> Iterator[None]:
    """Refuse the flag if its value cannot be read."""
    try:
        yield
    except ValueError as error:
        refuse(f"{flag}: {error}")


@contextmanager
def _refusing_path(flag: str, text: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, RuntimeError) as error:
        refuse(f"{flag}: {text!r} cannot be used: {getattr(error, 'strerror', None) or error}")


def _read_file(text: str) -> Path:
    file = Path(text).expanduser().absolute()
    if not stat.S_ISREG(file.stat().st_mode):
        raise ValueError("it is not a file")
    return file


def _read_folder(text: str) -> Path:
    folder = Path(text).expanduser().absolute()
    # One that does not exist yet will be made.
    with suppress(FileNotFoundError):
        if not text or not stat.S_ISDIR(folder.stat().st_mode):
            raise ValueError("it is not a folder")
    return folder
