from tests.tables.kills import kill_repeatedly


def test_no_acknowledged_move_is_lost_to_a_drop_or_a_kill(tmp_path):
    assert kill_repeatedly(tmp_path, 3) > 0
