"""Brings resources/translations/*.ts up to date with the source, and compiles them.

python -m scripts.translations       every language that there is
python -m scripts.translations it    and a new one too
"""

import ast
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from mastermind_qt.words.translate import CONTEXT
from scripts.list_resources import LIST, contents

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "resources" / "translations"


# A context, and an English text.
Key = tuple[str, str]


def sentences() -> dict[Key, str | None]:
    """Each text given to tr() or trn(), and for a plural, its singular.

    Qt's lupdate does not know trn(), whose English singular is a sentence of its own.
    """
    found: dict[Key, str | None] = {}
    for path in sorted((ROOT / "mastermind_qt").rglob("*.py")):
        calls = [node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if _translates(node)]
        for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
            # Fails on anything but a literal, which no translator would ever see.
            first = ast.literal_eval(call.args[0])
            named = (
                ast.literal_eval(each.value) for each in call.keywords if each.arg == "context"
            )
            if len(call.args) > 1:
                found[CONTEXT, ast.literal_eval(call.args[1])] = first
            else:
                found.setdefault((next(named, CONTEXT), first), None)
    return found


def translations(path: Path) -> dict[Key, list[str]]:
    """The finished ones, each as a list of its plural forms."""
    found = {}
    for context in ElementTree.parse(path).iter("context") if path.exists() else ():
        for message in context.iterfind("message[translation]"):
            translation = message.find("translation")
            forms = [form.text or "" for form in list(translation) or [translation]]
            if all(forms) and translation.get("type") is None:
                found[context.findtext("name", ""), message.findtext("source", "")] = forms
    return found


def write(path: Path, known: dict[Key, list[str]]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=path.stem, sourcelanguage="en")
    contexts: dict[str, ElementTree.Element] = {}
    for key, singular in sentences().items():
        name, source = key
        if name not in contexts:
            contexts[name] = ElementTree.SubElement(root, "context")
            ElementTree.SubElement(contexts[name], "name").text = name
        message = ElementTree.SubElement(
            contexts[name], "message", {"numerus": "yes"} if singular else {}
        )
        ElementTree.SubElement(message, "source").text = source
        if singular:
            ElementTree.SubElement(message, "extracomment").text = f"For one: {singular}"
        state = {} if key in known else {"type": "unfinished"}
        translation = ElementTree.SubElement(message, "translation", state)
        for form in known.get(key, [""]):
            (
                ElementTree.SubElement(translation, "numerusform") if singular else translation
            ).text = form
    ElementTree.indent(root, " ")
    xml = ElementTree.tostring(root, "unicode")
    path.write_text(
        f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{xml}\n', "utf-8", newline="\n"
    )


def _translates(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "trn")


def main(new_languages: list[str]) -> None:
    FOLDER.mkdir(exist_ok=True)
    lrelease = Path(sys.executable).with_name("pyside6-lrelease")
    for path in sorted({*FOLDER.glob("*.ts"), *(FOLDER / f"{code}.ts" for code in new_languages)}):
        known = translations(path)
        write(path, known)
        subprocess.run([lrelease, "-silent", "-nounfinished", path], check=True)
        print(f"{path.name}: {len(sentences().keys() - known)} to translate")
    LIST.write_text(contents(), "utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
