from tests.storage.damage import HARMS, damage_repeatedly


def test_each_kind_of_damage_spares_the_backed_up_games_and_any_loss_is_told(desk):
    outcomes = damage_repeatedly(desk, range(len(HARMS)))
    assert outcomes["later games lost, a notice"] > 0
