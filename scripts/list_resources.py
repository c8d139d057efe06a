"""Writes resources/contents.txt, the list against which --self-test checks a package."""

from pathlib import Path

RESOURCES = Path(__file__).parents[1] / "resources"
LIST = RESOURCES / "contents.txt"
_NOT_NEEDED_TO_PLAY = (".py", ".pyc", ".ts")


def contents() -> str:
    files = (path for path in RESOURCES.rglob("*.*") if path.suffix not in _NOT_NEEDED_TO_PLAY)
    names = (path.relative_to(RESOURCES).as_posix() for path in files if path != LIST)
    return "".join(f"{name}\n" for name in sorted(names) if "/." not in f"/{name}")


if __name__ == "__main__":
    LIST.write_text(contents(), "utf-8", newline="\n")
