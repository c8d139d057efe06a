"""Journeys at a table, for the host and for the guests."""

from mastermind_qt.core.presets import PRESETS
from mastermind_qt.core.tables.places import shown_game
from mastermind_qt.core.tables.requests import CHEERS
from mastermind_qt.core.tables.round import WayToPlay

from .playing import choose_guess, make_a_move
from .wandering import NAMES, choose_board, close_popups, open_card, use_menu


def open_table(hands, way=None):
    """Or change what is played at the one that is open."""
    use_menu(hands, "table-page") if hands.chance.random() < 0.5 else open_card(hands, "table")
    if hands.press(f"table-way-{way or hands.chance.choice(list(WayToPlay))}"):
        choose_board(hands)
        hands.press("table-open")
        hands.press("confirm-yes")
    for _ in range(hands.chance.randint(1, 3)):
        guest_comes(hands)
    play_at_table(hands)


def return_to_table(hands):
    if not hands.player.household.table.can_continue:
        open_table(hands)
        return
    close_popups(hands)
    hands.key("Ctrl+G")
    hands.press("continue-table")
    guest_comes(hands)
    play_at_table(hands)


def play_at_table(hands):
    for _ in range(hands.chance.randint(4, 16)):
        if hands.chance.random() < 0.7:
            guest_acts(hands)
        elif hands.top is hands.window and hands.window.page_name == "play":
            make_a_move(hands)


def look_after_table(hands):
    if not hands.hosting:
        return
    chance = hands.chance
    use_menu(hands, "table-page")
    roll = chance.random()
    if roll < 0.35:
        if hands.press("table-end") and hands.press("confirm-yes"):
            hands.wait_for(lambda: not hands.party.present, "the guests to be sent home")
            hands.tally["table closed"] += 1
        return
    if roll < 0.4:
        hands.press(chance.choice(("table-new-link", "table-reset-tally")))
        hands.press("confirm-yes")
    elif roll < 0.5 or hands.hosting.table.locked:
        hands.press("table-lock")
    elif hands.press(f"person-{chance.choice(hands.hosting.table.members).number}"):
        choices = ["watch", "without", "remove"]
        chance.shuffle(choices)
        any(hands.press(f"person-{each}") for each in (*choices, "close"))
        hands.press("confirm-yes")
    hands.press("table-back")


def guest_comes(hands):
    absent = [guest for guest in hands.party.guests if not guest.socket]
    if not (hands.hosting and absent):
        return
    guest = absent[0] if hands.chance.random() < 0.8 else hands.chance.choice(absent)
    known = hands.hosting.table.member_with(guest.token)
    hands.guest_comes(guest)
    waits_for_room = known and known.gone and hands.hosting.table.is_full and not guest.seated
    assert waits_for_room or guest.seated == bool(known), "a seat was lost, or given to a stranger"
    dropped_out = [each["who"] for each in guest.seat.get("people", ()) if "guest" in each["who"]]
    if not known and dropped_out and hands.top is hands.window and hands.chance.random() < 0.4:
        guest.send(type="claim", who=hands.chance.choice(dropped_out))
        hands.wait_for(lambda: guest.seat["asking"], "the host to be asked")
        hands.press(hands.chance.choice(("claim-yes", "claim-yes", "claim-no")))
        hands.wait_for(lambda: guest.seated or not guest.seat["asking"], "the host's answer")
    elif not known:
        hands.guest_joins(guest, hands.chance.choice(NAMES))
    if guest.seated:
        _catch_up(hands, guest)
        hands.tally["guest came back" if known else "guest joined"] += 1
    else:
        hands.tally["guest turned away"] += 1
        hands.guest_drops(guest)


def guest_acts(hands):
    chance, present = hands.chance, hands.party.present
    if not present or chance.random() < 0.05:
        guest_comes(hands)
        return
    guest = chance.choice(present)
    _catch_up(hands, guest)
    if not guest.seated or chance.random() < 0.02 * len(present):
        hands.guest_drops(guest)
    elif "PutPeg" in guest.game["moves"] and chance.random() < 0.9:
        _play_row(hands, guest)
    elif offered := [*guest.seat["table"]["requests"], *{"GiveUp"} & {*guest.game["moves"]}]:
        details = {
            "board": chance.choice(("", *PRESETS)),
            "member": chance.choice(guest.seat["table"]["people"])["number"],
            "picture": chance.choice(CHEERS),
        }
        hands.guest_asks(guest, {"name": chance.choice(offered), **details})


def _play_row(hands, guest):
    session = shown_game(hands.hosting.table, guest.seat["table"]["me"])
    setting = session.game.code is None
    row = session.rules.random_code(hands.chance) if setting else choose_guess(hands, session)
    for place, colour in enumerate(row):
        hands.guest_asks(guest, {"name": "PutPeg", "place": place, "colour": colour})
    if hands.chance.random() < 0.1:
        hands.guest_asks(guest, {"name": "SwapPegs", "one": 0, "other": 1})
    hands.guest_asks(guest, {"name": "Check"})
    _catch_up(hands, guest)


def _catch_up(hands, guest):
    def agrees():
        return not guest.socket or guest.has_caught_up(hands.hosting.table)

    hands.wait_for(agrees, f"the screen of {guest} to agree with the host's table")
