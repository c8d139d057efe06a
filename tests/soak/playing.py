"""Purposeful moves on the board, without which few games would ever end."""

from random import Random

from mastermind_qt.core.game import Phase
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
    session, chance = hands.session, hands.chance
    if hands.player.sees("lesson") and chance.random() < 0.5:
        ways_on = ("next", "again", "done", chance.choice(("check", "show")), "close")
        any(hands.press(f"lesson-{name}") for name in ways_on)
        return
    if chance.random() < 0.08:
        _take_hints(hands)
        return
    if chance.random() < 0.08:
        _keep_notes(hands)
        return
    # Every fourth game is played blind, so that boards fill up.
    knows = int(session.id[0], 16) % 4 and chance.random() < 0.45
    code = session.game.code or session.codemaker.fitting_code
    _play_row(hands, code if knows else session.rules.random_code(chance))


def _keep_notes(hands):
    rules, chance = hands.session.rules, hands.chance
    if not hands.player.sees("notebook"):
        hands.press("notes")
    for _ in range(chance.randint(1, 5)):
        peg, colour = chance.randint(1, rules.pegs), chance.randint(1, rules.colours)
        cell, count = f"note-{peg}-{colour}", f"count-{colour}"
        hands.press(chance.choice((cell, cell, cell, count, "notes-check", "notes-fill")))


def _take_hints(hands):
    hinting = hands.player.models.coach.hinting
    for _ in range(hands.chance.randint(1, 4)):
        hands.key("H") if hands.chance.random() < 0.5 else hands.press("hint")
        if hands.chance.random() < 0.7:
            hands.wait(60, until=lambda: not hinting.running)
        for button in ("hint-unfold", "hint-note"):
            if hands.chance.random() < 0.5:
                hands.press(button)
    if hands.press("hint-apply"):
        hands.press("check")


def _play_row(hands, code):
    way = hands.chance.choice((_type_peg,) * 6 + (_click_peg, _drag_peg, _swipe_peg))
    for place, colour in enumerate(code):
        area = hands.window.play.area
        if not area.board.active_row or area.board.rules.pegs != len(code):
            return
        if hands.session.draft.pegs[place] != colour:
            way(hands, area, place, colour)
    tick = hands.find("check")
    if tick and hands.chance.random() < 0.4:
        hands.chance.choice((hands.click, hands.touch, hands.double_click))(tick)
    else:
        hands.key("Return")


def _type_peg(hands, area, place, colour):
    if area.board.place != place:
        hands.click(area.board.active_row.holes[place])
    hands.key(write_code([colour], hands.session.rules))


def _click_peg(hands, area, place, colour):
    hole = area.board.active_row.holes[place]
    hands.click(area.selector.buttons[colour])
    hands.click(hole)


def _drag_peg(hands, area, place, colour):
    hands.pick_up(area.selector.buttons[colour], area.board.active_row.holes[place])
    hands.let_go()


def _swipe_peg(hands, area, place, colour):
    hands.touch(area.selector.buttons[colour], area.board.active_row.holes[place])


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
    opponent, before = hands.player.models.opponent, hands.session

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
    if hands.chance.random() < 0.5 and (hands.press("chain-show") or hands.press("step-next")):
        return
    chance = hands.chance
    if chance.random() < 0.15 and hands.press("review"):
        job = hands.player.models.review.job
        hands.wait(chance.choice((0, 150)), until=lambda: not job.running)
        hands.press(f"review-row-{chance.randint(1, 3)}")
        hands.press(chance.choice(("review-retry", "review-retry", "review-play-again", "back")))
    elif not hands.press("play-again"):
        hands.press("new-game")
