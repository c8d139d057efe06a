"""A seat stays with its person, whoever has the computer."""

import pytest

from mastermind_qt.core.players import Player
from mastermind_qt.network.messages import Claim
from mastermind_qt.words import rounds
from tests.tables.evening import Evening

pytestmark = pytest.mark.usefixtures("qapp")
ANNA, BEN = Player(1, ("a",), "Anna", 1), Player(2, ("b",), "Ben", 2)
MIA = Player(3, ("m",), "Mia", 3, child=True)


def family(way, guests=""):
    evening = Evening(way)
    evening.house.everyone = [ANNA, BEN, MIA]
    sit_down(evening, ANNA)
    for guest in guests:
        evening.join(guest)
    return evening


def sit_down(evening, player):
    evening.house.at_the_computer = player
    evening.room.catch_up()


def let_in(evening, device, player):
    evening.come(device)
    evening.room.receive(ord(device), Claim(f"player-{player.number}"))
    evening.room.answer_claim(ord(device), evening.room.pages[ord(device)].claim, agreed=True)


def names(evening):
    return [each.name for each in evening.table.members]


def test_the_computer_shows_the_game_of_whoever_sits_down():
    evening = family("race")
    let_in(evening, "B", BEN)
    evening.miss(None)
    evening.crack("B")
    annas = evening.view(None).game.game
    sit_down(evening, BEN)
    assert (evening.view(None), names(evening)) == (evening.view("B"), ["Anna", "Ben"])
    evening.kill()
    sit_down(evening, ANNA)
    assert evening.view(None).game.game == annas
    evening.crack(None)
    assert [(each.name, each.wins) for each in evening.view(None).result] == [
        ("Ben", 1),
        ("Anna", 0),
    ]


def test_the_host_takes_her_wins_to_a_phone():
    evening = family("alone", "O")
    evening.crack(None)
    let_in(evening, "A", ANNA)
    assert (evening.view("A"), names(evening)) == (evening.view(None), ["Anna", "O"])
    sit_down(evening, MIA)
    assert evening.table.member(evening.number("A")).wins == 1
    assert names(evening) == ["Anna", "O", "Mia"]


@pytest.mark.parametrize("other", [BEN, None])
def test_a_match_waits_for_its_player_and_someone_who_only_looked_leaves_no_seat(other):
    evening = family("match", "O")
    evening.put_row(None, (0, 1))
    sit_down(evening, other)
    assert evening.number(None) not in evening.table.round.pair
    evening.crack("O")
    evening.wait(60)
    sit_down(evening, ANNA)
    assert (rounds.next_step(evening.view(None)), names(evening)) == ("Next game", ["Anna", "O"])


def test_typing_the_name_of_someone_who_is_away_asks_the_host():
    evening = family("race")
    evening.join("O", "Opa")
    evening.miss("O")
    evening.drop("O")
    evening.join("P", " opa")
    claim = evening.room.pages[ord("P")].claim
    assert (claim.name, evening.number("P")) == ("Opa", None)
    evening.room.answer_claim(ord("P"), claim, agreed=True)
    assert (evening.view("P").game.rows_played, names(evening)) == (1, ["Anna", "Opa"])
