from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_qt.core import PRESETS, Rules
from mastermind_qt.core.game_id import Fault, GameIdError, read_game_id, write_game_id
from mastermind_qt.core.game_types.daily import daily_code
from mastermind_qt.core.presets import Pieces, Preset, preset_for
from mastermind_qt.core.rules import LIMITS
from tests.strategies import any_rules

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
# These have been released: they must mean the same for ever.
PINNED = {
    "MG0S-4K3J-4RYV": (PRESETS["classic"], (5, 3, 2, 1)),
    "MADZ-F36Q-HX11": (PRESETS["junior"], (0, 1, 2)),
    "M1Q6-24K5-QTAW": (PRESETS["robots-hard"], (7, 0, 3, 2, 5)),
    "MYFH-8554-0343": (PRESETS["bulls-and-cows"], (9, 0, 4, 2)),
    "M5DX-ZGHM-6H2S": (Preset("custom", Rules(7, 10, 20)), (9,) * 7),
    "NDX0-VCE5-F214": (PRESETS["blanks"], (6, 3, 6, 1)),
    "NXEB-1V4J-TXQH": (PRESETS["strict"], (5, 3, 2, 1)),
}


@st.composite
def games(draw):
    rules = draw(any_rules())
    preset = preset_for(rules, draw(st.sampled_from(Pieces)), draw(st.booleans()))
    return preset, rules.random_code(draw(st.randoms()))


@pytest.mark.parametrize("game_id", PINNED)
def test_released_ids_keep_their_meaning(game_id):
    assert read_game_id(game_id) == PINNED[game_id]
    assert write_game_id(*PINNED[game_id]) == game_id


@pytest.mark.parametrize(
    ("day", "code"),
    [
        (date(2027, 1, 1), (5, 2, 3, 5)),
        (date(2028, 2, 29), (5, 0, 0, 1)),
        (date(2030, 3, 14), (4, 4, 3, 3)),
    ],
)
def test_released_daily_codes_keep_their_value(day, code):
    assert daily_code(day) == code


@given(games())
def test_an_id_gives_back_its_game(game):
    assert read_game_id(write_game_id(*game)) == game


@pytest.mark.parametrize(
    "text",
    [
        "mg0s-4k3j-4ryv",
        "MG0S4K3J4RYV",
        " MGOS 4K3J\r\n4RYV\n",
        "MG0S\u20134K3J\u20144RYV",
        "MG0S\u20114K3J\u22124RYV",
        "“mgos-4k3j-4ryv”",
        "M G 0 S 4 K 3 J 4 R Y V",
        "ＭＧ０Ｓ－４Ｋ３Ｊ－４ＲＹＶ",
        "\ufeffMG0S-\u200b4K3J-\u00a04RYV.",
        "Mastermind · Classic · 2/10\n⚫⚪➖➖\n⚫⚫⚫⚫\nGame ID: MG0S-4K3J-4RYV",
        "> ID:MG0S-4K3J-\n> 4RYV, and again `MG0S-4K3J-4RYV`",
        "ゲームIDはMG0S-4K3J-4RYVです",
        "MG0S-4K3J-4RYV12:45",
        "Ann12:45 PMMG0S-4K3J-4RYVedited",
        "MG0S-4K3J-4RYVToday at 9:05",
        "MG0S4K3J4RYV9:05",
        "[14/03/2030, 12:45:07] Ann: mg0s 4k3j 4ryv12.45 pm",
        "12:45 PMMG0S4K3J4RYV",
        "https://example.org/?text=ID%3A%20MG0S-4K3J-4RYV%0A",
    ],
)
def test_an_id_is_read_as_people_pass_it_on(text):
    assert read_game_id(text) == PINNED["MG0S-4K3J-4RYV"]


@pytest.mark.parametrize("time", ["1:05", "11:05"])
def test_a_time_is_parted_from_an_id_that_ends_in_digits(time):
    assert read_game_id(f"MADZF36QHX11{time}") == PINNED["MADZ-F36Q-HX11"]


def test_i_and_l_stand_for_1():
    assert read_game_id("MADZ-F36Q-HXIl") == PINNED["MADZ-F36Q-HX11"]


@settings(max_examples=10)
@given(games())
def test_no_slip_of_one_character_opens_a_game(game):
    right = write_game_id(*game).replace("-", "")
    slips = {right[:at] + right[at + 1 :] for at in range(12)}
    slips |= {right[:at] + right[at + 1] + right[at] + right[at + 2 :] for at in range(11)}
    for at in range(12):
        slips |= {right[:at] + other + right[at + skip :] for other in ALPHABET for skip in (0, 1)}
    for slip in slips - {right}:
        with pytest.raises(GameIdError):
            read_game_id(slip)
        # With its dashes it is found inside other text, and so may open, but only as itself.
        with suppress(GameIdError):
            assert read_game_id(f"{slip[:4]}-{slip[4:8]}-{slip[8:]}") == game


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (" \n", Fault.EMPTY),
        ("MG0S-4K3J-4RYV".ljust(10_001), Fault.TOO_LONG),
        ("Shall we play a game of Mastermind tonight?", Fault.NOT_FOUND),
        ("MG0S-4K3J-4RYV MADZ-F36Q-HX11", Fault.SEVERAL),
        ("Can you crack my code? Game ID: MG0S-4K3-4RYV", Fault.WRONG_LENGTH),
        ("MG0S-4K3J-4RYU", Fault.BAD_CHARACTER),
        ("Can you crack my code? Game ID: MG0S-4K3J-4RYW", Fault.MISTYPED),
        ("MG0S-4K3J-4RYW12:45", Fault.MISTYPED),
        ("0000-0000-0000", Fault.NEWER),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_refusal_names_its_cause(text, fault):
    with pytest.raises(GameIdError) as refusal:
        read_game_id(text)
    assert refusal.value.fault is fault


@settings(max_examples=300)
@given(st.text() | st.text(ALPHABET + "-M ", min_size=10, max_size=30))
def test_any_text_gives_a_playable_game_or_a_refusal(text):
    with suppress(GameIdError):
        preset, code = read_game_id(text)
        assert read_game_id(write_game_id(preset, code)) == (preset, code)


@pytest.mark.parametrize("text", ["Game ID: MG0S4K3J4RYW", "try MG0S4K3J4RYW today, please!"])
def test_a_mistyped_id_is_found_among_other_words(text):
    with pytest.raises(GameIdError, match="mistyped"):
        read_game_id(text)


def test_the_writer_refuses_what_an_id_cannot_hold(monkeypatch):
    with pytest.raises(ValueError, match="colours are 0 to 5"):
        write_game_id(PRESETS["classic"], (0, 0, 0, 6))
    monkeypatch.setitem(LIMITS, "rows", range(1, 41))
    with pytest.raises(ValueError, match="cannot hold"):
        write_game_id(Preset("custom", Rules(rows=32)), (0, 0, 0, 0))
