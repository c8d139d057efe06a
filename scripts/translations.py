"""Brings resources/translations/*.ts up to date with the source, and compiles them.

python -m scripts.translations       every language that there is
python -m scripts.translations it    and a new one too
"""

import ast
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Formatter
from tempfile import TemporaryDirectory
from typing import NamedTuple
from xml.etree import ElementTree

from PySide6.QtCore import QTranslator

from mastermind_qt.words.language import OWN_NAME
from mastermind_qt.words.translate import CONTEXT
from scripts.list_resources import LIST, contents

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "resources" / "translations"
_MOST_FORMS = 6

# A context, and an English text.
Key = tuple[str, str]


class Sentence(NamedTuple):
    # Only a text with a count has one.
    singular: str | None
    files: list[str]


@cache
def sentences() -> dict[Key, Sentence]:
    """Collect each text given to tr() or trn(), which Qt's lupdate does not know."""
    found = {OWN_NAME: Sentence(None, ["mastermind_qt/words/language.py"])}
    for path in sorted((ROOT / "mastermind_qt").rglob("*.py")):
        calls = [node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if _translates(node)]
        for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
            # Fails on anything but a literal, which no translator would ever see.
            *singular, text = map(ast.literal_eval, call.args[:2])
            named = (
                ast.literal_eval(each.value) for each in call.keywords if each.arg == "context"
            )
            key = next(named, CONTEXT), text
            earlier = found.get(key, Sentence(None, []))
            files = sorted({*earlier.files, path.relative_to(ROOT).as_posix()})
            found[key] = Sentence(singular[0] if singular else earlier.singular, files)
    return found


@cache
def plural_forms(language: str) -> list[list[int]]:
    """List the counts under 200 that take each of a language's plural forms, by asking Qt."""
    forms = "".join(f"<numerusform>{form}</numerusform>" for form in range(_MOST_FORMS))
    with TemporaryDirectory() as folder:
        probe, translator = Path(folder, "probe.ts"), QTranslator()
        probe.write_text(
            f'<TS language="{language}"><context><name>n</name><message numerus="yes">'
            f"<source>n</source><translation>{forms}</translation></message></context></TS>"
        )
        translator.load(str(compile_file(probe)))
        taken = [int(translator.translate("n", "n", None, n)) for n in range(200)]
        # Windows cannot remove a file that is open.
        del translator
    return [[n for n, each in enumerate(taken) if each == form] for form in range(max(taken) + 1)]


def translations(path: Path) -> dict[Key, list[str]]:
    """Read the finished translations, each as a list of its plural forms."""
    found = {}
    for context in ElementTree.parse(path).iter("context") if path.exists() else ():
        for message in context.iterfind("message[translation]"):
            translation = message.find("translation")
            forms = [form.text or "" for form in list(translation) or [translation]]
            if all(forms) and translation.get("type") is None:
                found[context.findtext("name", ""), message.findtext("source", "")] = forms
    return found


def faults(path: Path) -> Iterator[str]:
    """Describe each translation that has the wrong fields or the wrong number of forms."""
    for key, forms in translations(path).items():
        counted = key in sentences() and sentences()[key].singular
        counts = plural_forms(path.stem) if counted else [[]]
        if len(forms) != len(counts):
            yield f"{key[1]!r} needs {len(counts)} forms"
        for form, numbers in zip(forms, counts, strict=False):
            needed = _fields(key[1])
            allowed = needed | {"n"} if counted else needed
            # A form that is only for none, one or two can say so in words.
            if counted and max(numbers, default=0) <= 2:
                needed = needed - {"n"}
            if not needed <= _fields(form) <= allowed:
                yield f"{form!r} needs the fields of {key[1]!r}"


def _fields(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def write(path: Path, known: dict[Key, list[str]]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=path.stem, sourcelanguage="en")
    contexts: dict[str, ElementTree.Element] = {}
    for key, (singular, files) in sentences().items():
        name, source = key
        if name not in contexts:
            contexts[name] = ElementTree.SubElement(root, "context")
            ElementTree.SubElement(contexts[name], "name").text = name
        message = ElementTree.SubElement(
            contexts[name], "message", {"numerus": "yes"} if singular else {}
        )
        # Line numbers would change the file with every edit of the source.
        for file in files:
            ElementTree.SubElement(message, "location", filename=f"../../{file}")
        ElementTree.SubElement(message, "source").text = source
        if singular:
            ElementTree.SubElement(message, "extracomment").text = f"For one: {singular}"
        state = {} if key in known else {"type": "unfinished"}
        translation = ElementTree.SubElement(message, "translation", state)
        if singular:
            for form in known.get(key) or [""] * len(plural_forms(path.stem)):
                ElementTree.SubElement(translation, "numerusform").text = form
        elif key in known:
            translation.text = known[key][0]
    ElementTree.indent(root, " ")
    xml = ElementTree.tostring(root, "unicode")
    path.write_text(
        f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{xml}\n', "utf-8", newline="\n"
    )


def compile_file(path: Path) -> Path:
    lrelease = Path(sys.executable).with_name("pyside6-lrelease")
    # It warns of the probe's spare forms, so it is heard only when it fails.
    done = subprocess.run([lrelease, "-nounfinished", path], capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return path.with_suffix(".qm")


def _translates(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "trn")


def main(new_languages: list[str]) -> None:
    FOLDER.mkdir(exist_ok=True)
    for path in sorted({*FOLDER.glob("*.ts"), *(FOLDER / f"{code}.ts" for code in new_languages)}):
        known = translations(path)
        write(path, known)
        compile_file(path)
        print(
            f"{path.name}: {len(sentences().keys() - known)} to translate", *faults(path), sep="\n"
        )
    LIST.write_text(contents(), "utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
