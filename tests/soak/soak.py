"""Decides what the random player does next.

The seed fixes its choices and the codes dealt, but not when a search or an animation ends, so two
runs can part ways. A failure therefore carries the last actions with it.
"""

from contextlib import contextmanager
from random import Random

from tests.player import Desk

from . import fidgeting, hosting, household, keeping, wandering
from .alarms import Alarms
from .hands import Hands
from .playing import make_a_move

_FIDGETS = {
    fidgeting.click_something: 36,
    fidgeting.press_keys: 24,
    fidgeting.drag_something: 12,
    fidgeting.scroll: 4,
    fidgeting.resize: 4,
    fidgeting.linger: 3,
    fidgeting.change_setting: 3,
    wandering.use_any_menu: 5,
    fidgeting.launch_again: 1,
}
# Each of these makes a new window, which would hide whatever the old one had leaked.
RENEWALS = {fidgeting.restart: 4, fidgeting.change_language: 1, keeping.lose_the_file: 0.4}
JOURNEYS = {
    wandering.open_ready_game: 8,
    wandering.set_up_game: 8,
    wandering.play_daily: 2,
    wandering.choose_a_level: 1,
    wandering.open_solve: 2,
    wandering.open_shared_game: 2,
    wandering.open_old_game: 2,
    wandering.play_tic_tac_toe: 1,
    wandering.take_lesson: 3,
    wandering.visit_page: 3,
    hosting.open_table: 3,
    hosting.return_to_table: 2,
    hosting.look_after_table: 3,
    household.add_player: 0.5,
    household.change_player: 3,
    household.remove_or_restore_player: 0.7,
    household.mend_history: 1.5,
    keeping.save_copy: 0.5,
    keeping.save_csv: 0.5,
    keeping.bring_in: 0.8,
    keeping.leave_on_overnight: 0.5,
}


@contextmanager
def seated(folder, seed):
    """A random player at a new window."""
    desk = Desk(folder / "data")
    desk.chance = Random(f"deals {seed}")
    with Alarms() as alarms:
        hands = Hands(desk, Random(seed), alarms)
        try:
            yield hands
        except Exception as error:
            error.add_note(f"Seed {seed}, action {hands.done.total()}. The last actions were:")
            error.add_note("\n".join(hands.trail))
            raise
        finally:
            desk.quit()
            hands.party.leave()
        alarms.check()


def play(hands, actions, renewals=RENEWALS):
    goal = hands.done.total() + actions
    while hands.done.total() < goal:
        step = _next_step(hands, _FIDGETS | renewals)
        hands.journeys[step.__name__.lstrip("_")] += 1
        step(hands)


def _next_step(hands, fidgets):
    if hands.choosing_a_file:
        return wandering.close_popups
    # The guests play on, wherever the host may be.
    if hands.party.present and hands.chance.random() < 0.3:
        return hosting.guest_acts
    roll = hands.chance.random()
    if hands.top is not hands.window:
        return wandering.close_popups if roll < 0.25 else _pick(hands, fidgets)
    if hands.player.household.is_asking and roll < 0.5:
        return household.change_player if hands.window.page_name == "players" else _go_back
    if hands.window.page_name != "play":
        if roll < 0.15:
            return _pick(hands, JOURNEYS)
        return _go_back if roll < 0.4 else _pick(hands, fidgets)
    if roll < (0.3 if hands.session.over else 0.02):
        return _pick(hands, JOURNEYS)
    return make_a_move if roll < 0.5 else _pick(hands, fidgets)


def _pick(hands, weights):
    return hands.chance.choices(list(weights), list(weights.values()))[0]


def _go_back(hands):
    hands.key("Escape") if hands.chance.random() < 0.5 else hands.press("back")
