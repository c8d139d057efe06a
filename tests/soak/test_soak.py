"""A short soak, and proof that it notices what it is there to notice."""

import pytest
from PySide6.QtCore import QTimer, qWarning
from PySide6.QtWidgets import QWidget

from tests.soak.census import growth, take_census
from tests.soak.guests import check_message
from tests.soak.hosting import guest_comes
from tests.soak.soak import JOURNEYS, RENEWALS, play, seated


def test_a_random_player_meets_no_fault(qapp, tmp_path):
    with seated(tmp_path, seed=1) as hands:
        early = take_census(hands)
        for journey in JOURNEYS:
            journey(hands)
            play(hands, 5, renewals={})
        hands.launch_again("--player", hands.player.household.roster.players[0].name)
        assert "connections" not in growth([early], [take_census(hands)])
        for renew in RENEWALS:
            renew(hands)
            play(hands, 15)


def _expose_the_secret(hands):
    hands.find("secret").code = hands.session.game.code


def _lose_the_save(hands):
    hands.player.profile.store.database.write(("DELETE FROM saved", ()))


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (_expose_the_secret, "secret is exposed"),
        (_lose_the_save, "None is stored"),
        (lambda hands: hands.window.findChild(QWidget, "check").show(), "the tick"),
        (lambda hands: QTimer.singleShot(0, lambda: 1 / 0), "ZeroDivisionError"),
        (lambda hands: qWarning("Something is amiss"), "amiss"),
    ],
)
def test_a_fault_is_noticed(qapp, tmp_path, spoil, complaint):
    with seated(tmp_path, seed=1) as hands:
        hands.key("1")
        spoil(hands)
        with pytest.raises(AssertionError, match=complaint):
            hands.check()


def test_a_secret_that_reaches_a_guest_is_noticed(qapp, tmp_path):
    with seated(tmp_path, seed=1) as hands:
        hands.launch_again("--host", "race")
        guest_comes(hands)
        (guest,) = hands.party.present
        guest.game["game"]["code"] = hands.session.game.code
        with pytest.raises(AssertionError, match="sent the secret"):
            check_message(guest.seat)
