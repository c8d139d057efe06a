from tests.storage import kills, player_kills


def test_a_kill_loses_at_most_the_action_under_way(tmp_path):
    assert kills.kill_repeatedly(tmp_path, kills=4)[0] > 0


def test_a_kill_during_a_change_of_player_loses_nothing(tmp_path):
    assert player_kills.kill_repeatedly(tmp_path, kills=2) > 0
