"""What the tests of storage fill a folder with."""

import sqlite3
import zlib
from contextlib import closing
from dataclasses import replace

from tests.storage.examples import NOW, SAMPLES, examples

EXAMPLES = examples()
OPEN, WON = EXAMPLES[0], EXAMPLES[3]


def run_sql(path, script):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def write_sample(path, version=1):
    """As that version left it: the first kept a write-ahead log."""
    log = "PRAGMA journal_mode = WAL;" if version == 1 else ""
    run_sql(path, log + (SAMPLES / f"version-{version}.sql").read_text("utf-8"))
    return path


def write_backup(path, version, serial=1):
    """Add a backup beside `path`, named as version 2 named them."""
    sample = write_sample(path.with_name("backups") / "sample", version)
    run_sql(sample, "PRAGMA journal_mode = DELETE")
    checksum = zlib.crc32(sample.read_bytes())
    sample.rename(sample.with_name(f"{serial:04}-{NOW:%Y-%m-%d-%H%M%S}-{checksum:08x}.sqlite3"))


def write_released_folder(path, version):
    """Version 2 also kept backups, the first of them from before its own migration."""
    write_sample(path, version)
    if version == 2:
        write_backup(path, 1)
        write_backup(path, 2, serial=2)


def many_wins(count, name="win"):
    return [replace(WON, id=f"{name}-{number}") for number in range(count)]


def finished(store):
    return [name for (name,) in store.read("SELECT id FROM $history ORDER BY number")]


def entries(store):
    return list(map(store.history_entry, store.history_numbers()))


def overwrite(path, place, data):
    with path.open("r+b") as file:
        file.seek(place)
        file.write(data)
