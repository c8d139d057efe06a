"""From any state, those who are there can finish a round and the next, and nothing vanishes."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_qt.core import moves
from mastermind_qt.core.players import Player
from mastermind_qt.core.tables import requests
from mastermind_qt.core.tables.going_on import loss_by_leaving, loss_by_starting_afresh
from mastermind_qt.core.tables.round import Plan, WayToPlay
from mastermind_qt.core.tables.waiting import match_goes_on
from mastermind_qt.words import guest_page, rounds
from tests.tables.evening import CODES, SMALL, Evening

GUESTS = "ABCD"
PLAYERS = [Player(1, ("a",), "Anna", 1), Player(2, ("b",), "Ben", 2)]


def seated(evening):
    return [who for who in GUESTS if evening.number(who)]


def stakes(evening):
    """For each member: their rows in unfinished games, and the result that is on their screen."""
    table, found = evening.table, {}
    for member in table.members:
        shown = table.round_of(member.number)
        own = shown.games.get(member.number)
        games = (each for each in (own, *member.boards.values()) if each and each.rows_played)
        rows = {each.id: each.game.turns for each in games if not each.over}
        score = shown.score if member.number in shown.pair else None
        points = (score.points, shown.pair) if score and match_goes_on(table, shown) else None
        reading = not (own and own.untouched) and shown.result
        found[member.number] = rows, reading and (shown.number, shown.result), points
    return found


def check_nothing_vanished(evening, before, warned, went_on):
    """`warned` were named in a question, and `went_on` pressed their own way on."""
    table, after = evening.table, stakes(evening)
    games = [g for each in table.rounds.values() for g in each.games.values()]
    games = {g.id: g for g in (*games, *(g for m in table.members for g in m.boards.values()))}
    for number, (rows, result, points) in before.items():
        if number in warned:
            continue
        if number not in after:
            assert not rows, "a guest with rows was removed unasked"
            continue
        for game, turns in rows.items():
            assert games[game].game.turns[: len(turns)] == turns, "rows have gone"
            assert games[game].over or game in after[number][0], "a game is out of reach"
        if result and number not in went_on:
            assert after[number][1] == result, "a result has changed, or left its reader's screen"
        if points and points[0] and not {*points[1]} & {*warned}:
            score = table.round_of(number).score
            assert score.points[: len(points[0])] == points[0], "a score was reset"


def act_at_random(evening, chance):
    """Gives who was warned of a loss, and who chose to go on."""
    who, roll = chance.choice([*GUESTS, None]), chance.random()
    number = evening.number(who)
    if who and not number:
        evening.join(who)
    elif roll < 0.07 and who:
        evening.drop(who)
    elif roll < 0.14:
        evening.wait(chance.choice((10, 40, 130)))
    elif roll < 0.16:
        evening.kill()
    elif roll < 0.22:
        return hosts_request(evening, chance)
    elif roll < 0.26:
        evening.house.everyone = PLAYERS
        evening.house.at_the_computer = chance.choice([*PLAYERS, None])
        evening.room.catch_up()
    elif evening.view(who).game.takes_pegs and roll < 0.75:
        peg, row = moves.PutPeg(0, 1), chance.choice(CODES)
        evening.ask(who, chance.choice((peg, moves.GiveUp()))) if roll < 0.3 else evening.put_row(
            who, row
        )
    else:
        view = evening.view(who)
        request = chance.choice(
            [requests.PlayAgain(), requests.SwapRoles()] * 6 + [requests.Leave()]
        )
        question = guest_page.table_words(view)["questions"].get(type(request).__name__)
        evening.ask(who, request)
        return [number] * bool(question and question["loss"]), [number]
    return [], []


def hosts_request(evening, chance):
    table, number = evening.table, chance.choice(evening.table.members).number
    plan, for_everyone = Plan(chance.choice(list(WayToPlay)), SMALL), chance.random() < 0.5
    loss = loss_by_starting_afresh(table)
    request = chance.choice(
        (
            requests.StartAfresh(plan, for_everyone),
            requests.Remove(number),
            requests.StopWaiting(number),
        )
    )
    evening.ask(None, request)
    if isinstance(request, requests.Remove):
        return [number] * any(loss_by_leaving(table, number)), []
    if request != requests.StartAfresh(plan, for_everyone=True):
        return [], []
    in_a_match = [n for n in stakes(evening) if loss.match and n in table.round_of(n).pair]
    named = [each.number for each in table.members if each.name in loss.others]
    return [*named, *in_a_match, *[table.host] * bool(loss.own_rows)], [
        table.host,
        *table.round.pair,
    ]


def play_on(evening, present, chance):
    """Press what each screen offers, or else wait, until each has seen two new results."""
    old, seen = {each.deal.id for each in evening.table.rounds.values() if each.result}, set()
    for _ in range(60):
        acted = False
        for who in chance.sample(present, len(present)):
            view, shown = evening.view(who), evening.table.round_of(evening.number(who))
            if view.shows_result:
                seen.add(view.game.id if view.way is WayToPlay.ALONE else shown.deal.id)
            if view.result is not None:
                assert view.allows(requests.PlayAgain), "a decided round has no way on"
            if len(seen - old) == 2 + len(present) * (view.way is WayToPlay.ALONE):
                return
            if view.game.takes_pegs:
                evening.put_row(who, (0, 1)) if view.game.setting_code else evening.crack(who)
            elif view.allows(requests.PlayAgain):
                evening.go_on(who)
            elif view.missing and view.allows(requests.SwapRoles):
                evening.ask(who, requests.SwapRoles())
            else:
                names = [each.name for each in evening.table.members]
                said = f"{rounds.status(view)} {rounds.standing(view)}"
                assert any(name in said for name in names), f"{said!r} does not say for whom"
                continue
            acted = True
        if not acted:
            evening.wait(30)
    raise AssertionError(f"play does not go on for {present}")


@pytest.mark.parametrize("way", WayToPlay)
@settings(max_examples=25)
@given(seed=st.integers())
def test_those_present_can_always_play_on_and_nothing_vanishes_unasked(qapp, way, seed):
    chance, evening = Random(seed), Evening(way, seed=seed)
    for _ in range(chance.randrange(60)):
        before = stakes(evening)
        check_nothing_vanished(evening, before, *act_at_random(evening, chance))
    # The host presses nothing, and the others stay as they are: there, idle or gone.
    present = chance.sample(GUESTS, chance.choice((2, 3)))
    for who in present:
        evening.join(who)
    play_on(evening, present, chance)
