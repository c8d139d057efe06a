"""The files of the guests' page: those in resources/, and the window's own art and sentences."""

import json
from string import Template

from mastermind_qt.bundled import resource
from mastermind_qt.core.names import ROBOT_NAMES
from mastermind_qt.network.site import Files
from mastermind_qt.words.guest_page import fixed_texts

from .guest_messages import language

_SHARED = {"web": ""} | {name: f"{name}/" for name in ("icons", "cheers", "pictures", "sounds")}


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
    texts = json.dumps(fixed_texts()).replace("<", "\\u003c")
    page = Template(files["index.html"].decode())
    files["index.html"] = page.substitute(key=key, language=language(), texts=texts).encode()
    return {**files, "icon.svg": resource("icon.svg").read_bytes(), **art}
