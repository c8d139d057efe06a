from tests.storage.kills import kill_repeatedly


def test_a_kill_loses_at_most_the_action_under_way(tmp_path):
    assert kill_repeatedly(tmp_path, kills=4)[0] > 0
