"""Takes lessons through the real window."""

from mastermind_qt.coach.lessons import Task
from mastermind_qt.coach.opponents import computer_guess
from mastermind_qt.core.facts import Kind
from mastermind_qt.core.seats import Strength
from tests.player import write_code


def tutor_of(player):
    """Once it has nothing left to work out."""
    tutor = player.profile.tutor
    player.wait_for(lambda: tutor.exercise and not tutor.job.running)
    return tutor


def write_note(player, fact):
    """Presses its place in the notebook until the notes say so."""
    kind, colour, number = fact
    place = f"count-{colour + 1}" if fact.is_count else f"note-{number + 1}-{colour + 1}"
    for _ in range(12):
        if any(fact == each or _settles(each, fact) for each in player.view.draft.facts):
            return
        player.click(place)
    raise AssertionError(f"the notebook cannot say {kind} {colour} {number}")


def _settles(note, fact):
    return (note.kind, note.colour, note.number) == (Kind.AT_MOST, fact.colour, 0) and (
        fact.kind is Kind.NOT_AT
    )


def answer(player):
    """Gives a right answer to the present stage."""
    tutor = tutor_of(player)
    exercise = tutor.exercise
    if tutor.stage.task is Task.WIN:
        while not player.view.over:
            game = player.view.game
            player.guess(write_code(computer_guess(game.rules, game.turns, Strength.MASTER, None)))
    elif exercise.step:
        for fact in exercise.step.states:
            write_note(player, fact)
        player.click("lesson-check")
    else:
        player.guess(write_code(exercise.guess or (0, 0, 1, 2)))
    tutor_of(player)
