import json
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_qt.core.game_types import category_of
from mastermind_qt.core.statistics import result_of
from mastermind_qt.storage.records import BadRecordError, read_record, write_record
from tests.storage.examples import SAMPLES, examples

EXAMPLES = examples()
# Of every version.
RECORDS = [
    record
    for sample in sorted(SAMPLES.iterdir())
    for record in re.findall(r"'(\{[^']*\"draft\".*\})'", sample.read_text("utf-8"))
]
scalars = st.none() | st.booleans() | st.integers(-2, 25) | st.floats() | st.text(max_size=8)
words = st.sampled_from(
    ["marks-by-hand", "fixed-code", "puzzle", "trickster", "robots", "daily", "match"]
)
values = st.recursive(scalars | words, lambda inner: st.lists(inner, max_size=5), max_leaves=6)


def turn(guess, exact, misplaced):
    return {"guess": guess, "exact": exact, "misplaced": misplaced}


@pytest.mark.parametrize("session", EXAMPLES, ids=lambda session: session.kind)
def test_a_game_comes_back_whole(session):
    assert read_record(write_record(session)) == session


@pytest.mark.parametrize(
    "change",
    [
        {"turns": [turn([0, 0, 1, 2], 3, 0)]},
        {"turns": [turn([0, 0, 1, 2], 0, 2)] * 2},
        {"turns": [turn([5, 3, 2, 1], 4, 0), turn([0, 0, 1, 2], 0, 2)]},
        {"code": None},
        {"version": 3},
        {"occasion": {"day": "2030-03-14", "last_played": None}},
        {"code": [5, 3, 2, 6]},
    ],
)
def test_a_state_that_play_cannot_reach_is_refused(change):
    with pytest.raises(BadRecordError):
        read_record(json.dumps(json.loads(write_record(EXAMPLES[0])) | change))


@settings(max_examples=300)
@given(st.sampled_from(RECORDS), st.data())
def test_a_record_with_any_part_changed_is_a_sound_game_or_refused(text, data):
    record = json.loads(text)
    holder, key = record, data.draw(st.sampled_from(sorted(record)))
    while isinstance(holder[key], list | dict) and holder[key] and data.draw(st.booleans()):
        holder = holder[key]
        keys = sorted(holder) if isinstance(holder, dict) else range(len(holder))
        key = data.draw(st.sampled_from(keys))
    holder[key] = data.draw(values)
    with suppress(BadRecordError):
        loaded = read_record(json.dumps(record))
        assert read_record(write_record(loaded)) == loaded
        assert category_of(loaded)
        assert result_of(loaded).rows >= 0


@given(st.text() | st.just("[" * 100_000))
def test_text_that_is_no_record_is_refused(text):
    with pytest.raises(BadRecordError):
        read_record(text)
