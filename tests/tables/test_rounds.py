"""The rules of rounds, as a family meets them."""

import json

import pytest

from mastermind_qt.core import PRESETS, moves
from mastermind_qt.core.tables import requests
from mastermind_qt.core.tables.going_on import loss_by_starting_afresh
from mastermind_qt.core.tables.round import Finish, Plan, WayToPlay
from mastermind_qt.core.tables.table import GUEST_LIMIT, HOST
from mastermind_qt.network.messages import Claim
from mastermind_qt.storage.table_record import read_table
from mastermind_qt.words import results, rounds
from tests.storage.examples import SAMPLES
from tests.tables.evening import CODES, SMALL, Evening

pytestmark = pytest.mark.usefixtures("qapp")


def standings(evening, who):
    return [(each.name, each.finish, each.wins) for each in evening.view(who).result or ()]


def verdicts(evening, *everyone):
    return [results.verdict(evening.view(who).game) for who in everyone]


@pytest.mark.parametrize(("drops", "patience"), [(True, 30), (False, 120)])
def test_a_race_goes_on_without_someone_whose_game_stays_theirs(drops, patience):
    evening = Evening("race", "ABC")
    evening.miss("C")
    evening.crack("A", rows=2)
    evening.crack("B")
    if drops:
        evening.drop("C")
    evening.wait(patience - 10)
    assert rounds.standing(evening.view("A")) == "Waiting for C…"
    assert not evening.view("A").allows(requests.PlayAgain)
    evening.wait(10)
    decided = [("B", Finish.CRACKED, 1), ("A", Finish.CRACKED, 0), ("C", Finish.LEFT, 0)]
    assert standings(evening, "A") == decided
    evening.go_on("A", "B")
    evening.crack("A")
    evening.crack("B", rows=2)
    assert standings(evening, "B") == [("A", Finish.CRACKED, 1), ("B", Finish.CRACKED, 1)]
    evening.come("C")
    assert rounds.notice(evening.view("C")) == "B wins the race! You can still finish this game."
    evening.crack("C")
    assert standings(evening, "C") == decided


def test_a_result_stands_and_a_latecomer_plays_the_next():
    evening = Evening("race", "AB")
    evening.crack("A", rows=2)
    evening.crack("B", rows=3)
    result, code = evening.view("A").result, evening.view("A").game.code
    evening.join("C")
    evening.put_row("C", code)
    evening.put_row(None, code)
    assert (evening.view("C").game.code, evening.view("C").game.rows_played) == (None, 0)
    assert verdicts(evening, "A", "B", None) == ["You won", "You lost", "You lost"]
    evening.go_on("C")
    assert evening.view("C").game.guessing
    assert evening.view("A").result == evening.view("B").result == result


def test_giving_up_deals_nobody_else_a_new_code():
    evening = Evening("race", "AB")
    game = evening.view("B").game
    evening.ask("A", moves.GiveUp())
    evening.ask("A", requests.PlayAgain())
    assert evening.view("B").game == game


def test_time_with_the_host_off_does_not_count_and_a_tie_shows_what_broke_it():
    evening = Evening("race", "AB")
    evening.miss("A")
    evening.kill(off_for=60)
    evening.come("A")
    evening.come("B")
    evening.crack("A")
    assert verdicts(evening, "A") == [""]
    evening.miss("B")
    evening.wait(10)
    evening.crack("B")
    view = evening.view("B")
    assert [rounds.placing_line(each, view) for each in view.result] == [
        "2 rows, 0:00",
        "2 rows, 0:10",
    ]
    assert rounds.tie_break(view) == "Level on rows, and A was 10.0 s quicker."


def test_the_tally_lasts_until_the_host_starts_it_afresh():
    evening = Evening("race", "AB")
    for winner, loser in ("AB", "BA", "AB"):
        evening.crack(winner)
        evening.crack(loser, rows=2)
        evening.go_on("A", "B")
    evening.kill()
    assert rounds.tally(evening.table.members) == "Wins: A (2), B (1)."
    evening.ask(None, requests.ResetTally())
    assert rounds.tally(evening.table.members) == ""


def test_two_guests_take_turns_with_their_own_codes_and_need_no_host():
    evening = Evening("own-code", "AB")
    assert rounds.status(evening.view("A")) == "Bolt has not set a code yet."
    evening.ask("A", requests.SwapRoles())
    assert not evening.view("B").allows(requests.SwapRoles)
    evening.put_row("A", (0, 1))
    evening.miss("B")
    assert rounds.status(evening.view("A")) == "B is on row 2."
    evening.crack("B")
    evening.ask("B", requests.SwapRoles())
    assert evening.view("A").game.over
    evening.go_on("A")
    assert rounds.status(evening.view("A")) == "B is setting a code…"


def test_two_guests_play_a_match_whose_tie_and_watcher_are_told_the_truth():
    evening = Evening("match", "ABC")
    assert rounds.next_step(evening.view("A")) == "Play without Bolt"
    evening.go_on("A")
    for maker, breaker in ("AB", "BA"):
        evening.put_row(maker, (0, 1))
        evening.crack(breaker, rows=2)
        if maker == "A":
            evening.go_on("A", "B", "C")
            assert rounds.loss(evening.view(None).loss_by_going_on) == ""
    assert verdicts(evening, "A", "B", "C") == [""] * 3
    assert results.dialog_name(evening.view("A").game) == "It is a tie."
    evening.go_on("C")
    assert evening.table.round.pair[0] == evening.number("C")


@pytest.mark.parametrize("way", ["alone", "race"])
def test_another_plan_from_the_command_line_ends_nobodys_game(way):
    evening = Evening(way, "AB")
    evening.miss("A")
    game = evening.view("A").game.game
    for other in ("own-code", way):
        evening.ask(None, requests.StartAfresh(Plan(WayToPlay(other), SMALL), for_everyone=False))
        assert evening.view("B").way == other
    assert evening.view("A").game.game == game


def test_each_board_keeps_its_game():
    evening = Evening("alone", "A")
    evening.miss("A")
    home, game = evening.table.member(1).board, evening.view("A").game
    for board in (home, "junior", home):
        evening.ask("A", requests.ChooseBoard(board))
    assert evening.view("A").game == game
    assert rounds.loss(evening.view("A").loss_by_going_on).startswith("You will lose the 1 row")


def test_guests_who_leave_or_are_gone_make_room_and_wait_their_turn_to_come_back():
    evening = Evening("alone", "ABCDEFGH")
    evening.miss("A")
    evening.drop("A")
    evening.join("I")
    assert not evening.number("I")
    evening.wait(30)
    evening.join("I")
    evening.come("A")
    assert (len(evening.table.guests), evening.number("A")) == (GUEST_LIMIT + 1, None)
    evening.ask("B", requests.Leave())
    assert (evening.dismissed, evening.view("A").game.rows_played) == ([("B", "LEFT")], 1)


def test_nobody_gets_anothers_seat_unless_the_host_agrees_to_that_device():
    evening = Evening("own-code", "A")
    evening.ask("A", requests.SwapRoles())
    evening.put_row("A", (0, 1))
    evening.come("X")
    evening.room.receive(ord("X"), Claim("guest-1"))
    assert evening.room.pages[ord("X")].claim is None
    evening.drop("A")
    for device in "XY":
        evening.come(device)
        evening.room.receive(ord(device), Claim("guest-1"))
    (claim,) = evening.room.identities
    assert (evening.number("X"), evening.number("Y")) == (None, None)
    evening.room.answer_claim(ord("X"), claim, agreed=False)
    evening.room.answer_claim(ord("X"), claim, agreed=True)
    evening.room.answer_claim(ord("Y"), claim, agreed=True)
    assert (evening.number("X"), evening.number("Y")) == (None, 1)


def test_each_has_one_name():
    evening = Evening("alone")
    for who, name in zip("ABC", ("you", "Bolt", "Mum&Dad"), strict=True):
        evening.join(who, name)
    assert [each.name for each in evening.table.members] == ["Bolt", "you 2", "Bolt 2", "Mum&Dad"]


@pytest.mark.parametrize("line", range(len(WayToPlay)))
def test_a_table_that_was_saved_in_version_2_opens_whole(line):
    text = (SAMPLES / "tables-version-2.jsonl").read_text("utf-8").splitlines()[line]
    saved, evening = read_table(json.loads(text)), Evening("alone")
    evening.open(saved.table)
    assert (saved.key, saved.port, evening.table.plan.preset) == (
        "K7M2QX",
        6432,
        PRESETS["classic"],
    )
    evening.come("\x01")
    game = evening.view("\x01").game
    assert (game.game.turns[0].guess, game.draft.pegs) == ((0, 0, 1, 2), (3, None, None, None))
    evening.crack("\x01")
    assert evening.view("\x01").allows(requests.PlayAgain)
    assert evening.table.member(HOST).name == "Bolt"


def lines(evening, who):
    view = evening.view(who)
    return {each.name: rounds.placing_line(each, view) for each in view.result}


def own_code_by_a(guests):
    evening = Evening("own-code", guests)
    evening.ask("A", requests.SwapRoles())
    evening.put_row("A", (0, 1))
    return evening


def test_standings_are_true_of_someone_who_idled_and_leave_out_who_never_played():
    evening = own_code_by_a("ABCD")
    evening.miss("C")
    evening.ask("B", moves.GiveUp())
    evening.wait(120)
    result = evening.view("A").result
    assert lines(evening, "A") == {
        "A": "made the code",
        "B": "did not crack it",
        "C": "had not finished",
    }
    evening.crack("C")
    assert (evening.view("C").result, lines(evening, "C")["C"]) == (result, "cracked it afterwards")
    assert rounds.standing(evening.view("C")) == "Nobody cracked the code in time."


def test_a_codemaker_watches_someone_who_is_playing_this_round():
    evening = own_code_by_a("ABC")
    for _ in range(2):
        assert rounds.status(evening.view("A")) == "B is on row 1."
        evening.crack("B")
        evening.crack("C")
        evening.go_on("A", "B", "C")
        evening.put_row("A", (0, 1))
    evening.miss("B")
    evening.drop("B")
    evening.wait(30)
    assert rounds.status(evening.view("A")) == "C is on row 1."


def match_that_b_has_left():
    evening = Evening("match", "ABC")
    evening.go_on("B")
    evening.put_row("B", (0, 1))
    evening.crack("A")
    evening.go_on("A", "B", "C")
    evening.put_row("A", (0, 1))
    evening.drop("B")
    evening.wait(30)
    return evening


def test_a_watcher_who_plays_without_someone_ends_no_match_and_waits_for_the_other():
    evening = match_that_b_has_left()
    view = evening.view("C")
    assert (rounds.next_step(view), rounds.loss(view.loss_by_going_on)) == ("Play without B", "")
    evening.go_on("C")
    evening.put_row("C", (0, 1))
    assert (rounds.status(evening.view("C")), evening.view("C").next_step) == (
        "Waiting for A…",
        None,
    )
    evening.go_on("A")
    assert rounds.status(evening.view("C")) == "A is on row 1."


def test_a_match_whose_last_code_is_set_can_be_finished_by_whoever_comes_back():
    evening = match_that_b_has_left()
    asked = rounds.loss(evening.view("A").loss_by_going_on)
    assert asked == "You leave the match at B 1 – 0 A. B can still finish it."
    evening.go_on("A")
    evening.come("B")
    evening.crack("B", rows=2)
    assert results.headline(evening.view("B").game) == "A wins the match!"
    assert results.detail(evening.view("B").game) == "B cracked the last code in 2 rows."


def test_a_watcher_who_catches_up_sees_the_result_and_takes_nobodys_seat():
    evening = Evening("match", "AB")
    evening.put_row(None, CODES[0])
    evening.crack("A")
    evening.go_on(None, "A")
    evening.put_row("A", CODES[0])
    evening.crack(None)
    last = evening.table.round
    evening.go_on("B")
    assert evening.table.round == evening.table.round_of(evening.number("B")) == last


def test_a_host_who_chooses_a_rival_is_waited_for():
    evening = Evening("match", "AB")
    plan, rival = evening.table.plan, evening.number("B")
    evening.ask(None, requests.StartAfresh(plan, for_everyone=True, rival=rival))
    assert [evening.view(who).next_step for who in "AB"] == [None, None]


def test_the_hosts_new_game_leaves_a_races_result_on_the_screens():
    evening = Evening("race", "ABCD")
    evening.crack("A")
    evening.miss("B")
    assert rounds.loss(loss_by_starting_afresh(evening.table)) == (
        "This ends the games of C and D. The round will be decided without waiting for B."
    )
    evening.ask(None, requests.StartAfresh(evening.table.plan, for_everyone=True))
    assert [rounds.standing(evening.view(who)) for who in "AB"] == [
        "A wins the race! The next round is waiting for you.",
        "A wins the race!",
    ]
    evening.go_on("A", "B")
    assert {each.round for each in evening.table.members} == {evening.table.current}


def test_a_codemakers_result_is_about_everyone_whichever_board_they_watch():
    evening = own_code_by_a("ABCD")
    evening.crack("B", rows=2)
    evening.crack("C")
    evening.ask("D", moves.GiveUp())
    assert evening.view("A").board_owner == evening.number("C")
    for watched in "BCD":
        evening.ask("A", requests.Watch(evening.number(watched)))
        view = evening.view("A")
        assert rounds.summary(view) == ("Your code is cracked.", "The best was 1 row, by C.")
        assert view.game.lost
