"""The files of the guests' page: those in resources/, and the window's own art and sentences."""

import json
from html import escape
from string import Template
from typing import Any

from PySide6.QtCore import Qt

from mastermind_qt.bundled import resource
from mastermind_qt.core.names import ROBOT_NAMES
from mastermind_qt.network.site import NOT_FOUND, Files
from mastermind_qt.words.guest_lobby import wrong_link
from mastermind_qt.words.guest_page import fixed_texts
from mastermind_qt.words.language import languages, speaking, window_language
from mastermind_qt.words.translate import spoken_locale

_SHARED = {"web": ""} | {name: f"{name}/" for name in ("icons", "cheers", "pictures", "sounds")}
_NOT_FOUND = """<!DOCTYPE html><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><title>Mastermind</title>
<h1>{title}</h1><h2>{advice}</h2>"""


def guest_files(key: str, art: Files) -> Files:
    files = {
        prefix + file.name: file.read_bytes()
        for folder, prefix in _SHARED.items()
        for file in resource(folder).iterdir()
    }
    for number, name in enumerate(ROBOT_NAMES):
        files[f"pieces/robots-{number}.svg"] = resource(
            "robots", f"{name.lower()}.svg"
        ).read_bytes()
    # Inside a script element, "<" could end it.
    texts = json.dumps({name: _texts_in(name) for name in languages()}).replace("<", "\\u003c")
    page = Template(files["index.html"].decode())
    files["index.html"] = page.substitute(key=key, language=window_language(), texts=texts).encode()
    title, advice = map(escape, wrong_link())
    files[NOT_FOUND] = _NOT_FOUND.format(title=title, advice=advice).encode()
    return {**files, "icon.svg": resource("icon.svg").read_bytes(), **art}


def _texts_in(language: str) -> dict[str, Any]:
    with speaking(language):
        mirrored = spoken_locale().textDirection() == Qt.LayoutDirection.RightToLeft
        return fixed_texts() | {"direction": "rtl" if mirrored else "ltr"}
