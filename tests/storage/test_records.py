import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_qt.core.statistics import category_of, result_of
from mastermind_qt.storage.records import BadRecordError, read_record, write_record
from tests.storage.examples import examples

EXAMPLES = examples()
scalars = st.none() | st.booleans() | st.integers(-2, 25) | st.floats() | st.text(max_size=8)
words = st.sampled_from(["mind", "person", "puzzle", "trickster", "robots", "daily", "match"])
values = st.recursive(scalars | words, lambda inner: st.lists(inner, max_size=5), max_leaves=6)


@pytest.mark.parametrize("session", EXAMPLES, ids=lambda session: session.kind)
def test_a_game_comes_back_whole(session):
    assert read_record(write_record(session)) == session


@pytest.mark.parametrize(
    "change",
    [
        {"turns": [[[0, 0, 1, 2], [3, 0]]]},
        {"turns": [[[0, 0, 1, 2], [0, 2]]] * 2},
        {"turns": [[[5, 3, 2, 1], [4, 0]], [[0, 0, 1, 2], [0, 2]]]},
        {"code": None},
        {"code": [5, 3, 2, 6]},
    ],
)
def test_a_state_that_play_cannot_reach_is_refused(change):
    with pytest.raises(BadRecordError):
        read_record(json.dumps(json.loads(write_record(EXAMPLES[0])) | change))


@settings(max_examples=600)
@given(st.sampled_from(EXAMPLES), st.data())
def test_a_record_with_any_part_changed_is_a_sound_game_or_refused(session, data):
    record = json.loads(write_record(session))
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
