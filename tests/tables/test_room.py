"""Any messages, repeated and in any order."""

import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_qt.core import moves
from mastermind_qt.core.tables import requests
from mastermind_qt.core.tables.places import shown_game
from mastermind_qt.core.tables.round import WayToPlay
from mastermind_qt.core.tables.table import HOST
from mastermind_qt.core.tables.view import events_seen, table_view
from mastermind_qt.model import guest_messages
from mastermind_qt.network.messages import read_message
from mastermind_qt.storage.table_record import SavedTable, read_table, write_table
from tests.tables.evening import CODES, Evening

NAMES = """PutPeg SwapPegs Check GiveUp PlayAgain SwapRoles TogglePeek Watch Cheer ChooseBoard
    AskForHint UseHint Remove Guess"""
scalars = st.none() | st.booleans() | st.integers(-1, 3) | st.floats() | st.text(max_size=3)
fields = st.sampled_from(["place", "colour", "one", "other", "board", "member", "picture"])
odd_requests = st.builds(
    lambda name, given: {"name": name, **given},
    st.sampled_from(NAMES.split()),
    st.dictionaries(fields, scalars),
)


def sensible_request(chance):
    name = chance.choice(["PutPeg"] * 14 + ["Check"] * 8 + NAMES.split())
    places = {field: chance.randrange(2) for field in ("place", "one", "other")}
    numbers = {"colour": chance.randrange(3), "member": chance.randrange(4)}
    return {"name": name, "board": "", "picture": "star", **places, **numbers}


def hosts_request(chance, plan):
    one = chance.randrange(4)
    managing = [requests.StopWaiting(one), requests.Remove(one), requests.ToggleLock()]
    managing += [requests.StartAfresh(plan, chance.random() < 0.5), requests.SwapRoles()]
    playing = [moves.FillRow(chance.choice(CODES)), moves.Check()] * 7
    return chance.choice([*managing, *playing, requests.PlayAgain()])


def with_code(table, viewer, code):
    """The same table with another code on the viewer's screen, if all rows fit that one too."""

    def changed(session):
        if session.game.code is None:
            pegs = zip(session.draft.pegs, code, strict=True)
            others = [None if peg is None else colour for peg, colour in pegs]
            return replace(session, draft=session.draft.filled(others))
        if session.over or session.game.contradicted_row(code) is not None:
            raise LookupError
        return replace(session, game=replace(session.game, code=code))

    shown = table.round_of(viewer)
    if shown.way is WayToPlay.ALONE:
        return table.with_game(viewer, changed(table.game_of(viewer)))
    games = {number: changed(game) for number, game in shown.games.items()}
    return table.with_round(replace(shown, deal=changed(shown.deal), games=games))


def check(news):
    table = news.change.table
    saved = SavedTable(table, "KEY", "127.0.0.1", 1)
    # Reading it back replays every game through the rules.
    back = read_table(json.loads(json.dumps(write_table(saved)))).table
    assert back.rounds == table.rounds
    for member in table.members:
        view = table_view(table, member.number)
        events = events_seen(news.change, member.number)
        latest = guest_messages.news_of_play(None, view, events)
        json.dumps(guest_messages.seat(table, view, None, latest))
        if member.number == view.maker:
            continue
        assert not (events and shown_game(table, member.number).phase == "setting")
        if not view.game.over:
            assert view.game.code is None
            assert not any(person.guesses for person in view.people)
        for code in CODES[::2]:
            try:
                other = with_code(table, member.number, code)
            except LookupError:
                continue
            assert table_view(other, member.number) == view


@pytest.mark.parametrize("way", WayToPlay)
@settings(max_examples=3)
@given(seed=st.integers(), odd=st.lists(odd_requests, min_size=1, max_size=5))
def test_no_messages_break_a_rule_or_give_a_code_away(qapp, way, seed, odd):
    chance, sent = Random(seed), []
    evening = Evening(way, seed=seed)
    room = evening.room
    for _ in range(70):
        evening.wait(chance.choice((0, 0, 0, 40)))
        page, roll = chance.randrange(3), chance.random()
        member = room.member_at(page)
        if roll < 0.2:
            check(room.request(HOST, hosts_request(chance, room.table.plan)))
            continue
        if roll < 0.3 and sent:
            page, message = chance.choice(sent)
        elif page not in room.pages:
            message = {"type": "hello", "token": f"{page:032x}"}
        elif member is None and roll < 0.5:
            message = {"type": "claim", "who": f"guest-{chance.randrange(4)}"}
        elif member is None:
            message = {"type": "join", "name": chance.choice(("", "Mia", "\u200b"))}
        else:
            request = chance.choice(odd) if roll < 0.35 else sensible_request(chance)
            game = table_view(room.table, member.number).game.id
            message = {"type": "ask", "number": member.messages, "game": game, "request": request}
        sent.append((page, message))
        if understood := read_message(json.dumps(message)):
            check(room.receive(page, understood))
            once = room.table
            room.receive(page, understood)
            assert room.table == once, "a repeated message changed something"


@given(st.text() | st.binary() | st.just("[" * 2000))
def test_text_that_is_no_message_is_none(text):
    assert read_message(text) is None
