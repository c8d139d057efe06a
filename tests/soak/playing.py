"""Purposeful moves on the board, without which few games would ever end."""

from random import Random

from mastermind_qt.core import score
from mastermind_qt.core.game import Phase
from mastermind_qt.core.notebook import Notebook
from mastermind_qt.core.scoring import key_pegs
from mastermind_qt.core.seats import Computer
from tests.player import write_code

# Up to this many codes, a computer that has not moved in time is stuck rather than busy.
_QUICK_CODES, _STUCK_MS = 1296, 30_000


def make_a_move(hands):
    moves = {
        Phase.SETTING: _set_code,
        Phase.GUESSING: _guess,
        Phase.MARKING: _mark,
        Phase.OVER: _go_on,
    }
    session = hands.session
    at_a_table = hands.player.profile.game.activity.needs().other_screens
    if at_a_table and not (session.over or hands.player.view.takes_pegs):
        hands.press(hands.chance.choice(("peek", "cheer-star", "swap-roles", "table")))
        return
    thinking = session.turn and isinstance(session.player(session.turn), Computer)
    (_wait_for_computer if thinking else moves[session.phase])(hands)


def _code_in_mind(session):
    return session.rules.random_code(Random(session.id))


def _set_code(hands):
    if hands.chance.random() < 0.5 and hands.press("remark"):
        return
    session = hands.session
    honest = hands.chance.random() < 0.8
    _play_row(hands, _code_in_mind(session) if honest else session.rules.random_code(hands.chance))


def _guess(hands):
    roll = hands.chance.random()
    if hands.player.lesson and roll < 0.9:
        study(hands)
    elif hands.player.view.entry and roll > 0.16:
        solve(hands)
    elif roll < 0.08:
        _take_hints(hands)
    elif roll < 0.16:
        _keep_notes(hands)
    else:
        _play_row(hands, choose_guess(hands, hands.session))


def choose_guess(hands, session):
    chance, game = hands.chance, session.game
    # Every fourth game is played blind, so that boards fill up.
    if int(session.id[0], 36) % 4 and chance.random() < 0.3:
        return game.code or getattr(session.codemaker, "fitting_code", _code_in_mind(session))
    guesses = (game.rules.random_code(chance) for _ in range(300 if game.rules.strict else 0))
    fitting = (guess for guess in guesses if game.contradicted_row(guess) is None)
    return next(fitting, game.rules.random_code(chance))


def solve(hands):
    """Enter a row in Solve, mostly with true marks, or else use what its cards offer."""
    session, chance = hands.session, hands.chance
    if chance.random() < 0.4:
        offers = ("mend-1", "answer", "best", "undo", "copy", "paste", "puzzle", "send")
        row = chance.randint(1, 4)
        hands.press(
            chance.choice((*(f"solve-{e}" for e in offers), f"remove-{row}", f"feedback-{row}"))
        )
        return
    code = _code_in_mind(session)
    guess = code if chance.random() < 0.15 else session.rules.random_code(chance)
    _play_row(hands, guess)
    marks = score(code if chance.random() < 0.9 else session.rules.random_code(chance), guess)
    for key in (*map(str, marks), "Return"):
        hands.key(key)


def study(hands):
    """One step of a lesson, mostly the right one."""
    tutor, chance = hands.player.lesson, hands.chance
    if not tutor:
        return
    hands.wait_for(lambda: tutor.exercise and not tutor.job.running, "the lesson's position")
    if tutor.finished:
        hands.tally["lesson finished"] += 1
    if any(hands.press(f"lesson-{name}") for name in ("next", "again", "done", "all")):
        return
    exercise, roll = tutor.exercise, chance.random()
    if roll < 0.15:
        hands.press(chance.choice(("lesson-show", "lesson-check", "lesson-close")))
    elif exercise.step or tutor.stage.notes:
        for fact in tutor.stage.notes or exercise.step.states:
            _write_note(hands, fact)
        hands.press("lesson-check")
    else:
        _play_row(hands, (roll < 0.8 and exercise.guess) or choose_guess(hands, hands.session))


def _write_note(hands, fact):
    _, colour, number = fact
    place = f"count-{colour + 1}" if fact.is_count else f"note-{number + 1}-{colour + 1}"
    for _ in range(12):
        view = hands.player.view
        if fact in Notebook(view.rules, view.draft).known or not hands.press(place):
            return


def _keep_notes(hands):
    rules, chance = hands.session.rules, hands.chance
    if not hands.player.sees("notebook"):
        hands.press("notes")
    for _ in range(chance.randint(1, 5)):
        peg, colour = chance.randint(1, rules.pegs), chance.randint(1, rules.colours)
        cell, count = f"note-{peg}-{colour}", f"count-{colour}"
        hands.press(chance.choice((cell, cell, cell, count, "notes-check", "notes-fill")))


def _take_hints(hands):
    hinting = hands.player.profile.coach.hinting
    for _ in range(hands.chance.randint(1, 4)):
        hands.key("H") if hands.chance.random() < 0.5 else hands.press("hint")
        if hands.chance.random() < 0.7:
            hands.wait(60, until=lambda: not hinting.running)
        if hands.chance.random() < 0.5:
            hands.press("hint-note")
    if hands.press("hint-apply"):
        hands.press("check")


def _play_row(hands, code):
    way = hands.chance.choice((_type_peg,) * 6 + (_click_peg, _drag_peg, _swipe_peg))
    for place, colour in enumerate(code):
        view = hands.player.view
        if not view.takes_pegs or view.rules.pegs != len(code):
            return
        row = "code" if view.setting_code else f"peg-{view.current_row + 1}"
        hole, button = hands.find(f"{row}-{place + 1}"), hands.find(f"colour-{colour + 1}")
        if hole and button and view.draft.pegs[place] != colour:
            way(hands, button, hole, colour)
    tick = hands.find("check")
    if tick and hands.chance.random() < 0.4:
        hands.chance.choice((hands.click, hands.touch, hands.double_click))(tick)
    else:
        hands.key("Return")


def _type_peg(hands, _button, hole, colour):
    if not hole.hasFocus():
        hands.click(hole)
    hands.key(write_code([colour], hands.session.rules))


def _click_peg(hands, button, hole, _colour):
    hands.click(button)
    hands.click(hole)


def _drag_peg(hands, button, hole, _colour):
    hands.pick_up(button, hole)
    hands.let_go()


def _swipe_peg(hands, button, hole, _colour):
    hands.touch(button, hole)


def _mark(hands):
    session, chance = hands.session, hands.chance
    rules = session.rules
    code = _code_in_mind(session) if chance.random() < 0.85 else rules.random_code(chance)
    for place, mark in enumerate(
        key_pegs(rules.answer(code, hands.player.view.marking.guess), rules.pegs)
    ):
        for _ in range(2):
            marking = hands.player.view.marking
            if hands.session.id == session.id and marking and marking.marks[place] != mark:
                by_mouse = chance.random() < 0.3 and hands.press(f"mark-{place + 1}")
                if not by_mouse:
                    hands.key(str(place + 1))
    if not hands.press("marks-done"):
        hands.key("Return")


def _wait_for_computer(hands):
    opponent, before = hands.player.profile.computer, hands.session

    def moved():
        return hands.session.game != before.game or bool(opponent.conflict)

    if opponent.conflict:
        if hands.chance.random() < 0.6 or not hands.press("reveal"):
            hands.press(f"feedback-{hands.chance.choice(opponent.conflict) + 1}")
    elif opponent.stopped:
        hands.press("thinking-go-on")
    elif before.rules.code_count <= _QUICK_CODES:
        hands.wait(_STUCK_MS, until=moved)
        assert moved(), "the computer never moved"
    else:
        hands.wait(hands.chance.choice((30, 30, 350)), until=moved)
        if hands.chance.random() < 0.3:
            hands.press("thinking-stop")


def _go_on(hands):
    if hands.player.lesson and hands.chance.random() < 0.9:
        study(hands)
        return
    chance = hands.chance
    if chance.random() < 0.2 and hands.press("review"):
        job = hands.player.profile.review.job
        hands.wait(chance.choice((0, 150, 1500)), until=lambda: not job.running)
        if chance.random() < 0.5:
            hands.press(f"review-row-{chance.randint(1, 3)}")
        hands.press(chance.choice(("review-retry", "review-retry", "review-play-again", "back")))
    elif not hands.press("play-again"):
        hands.press("new-game")
