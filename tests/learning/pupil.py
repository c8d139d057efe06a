"""Takes lessons through the real window."""

from random import Random

from mastermind_qt.coach.lessons import Task
from mastermind_qt.coach.opponents import computer_guess
from mastermind_qt.core.notebook import Notebook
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
        if fact in Notebook(player.view.rules, player.view.draft).known:
            return
        player.click(place)
    raise AssertionError(f"the notebook cannot say {kind} {colour} {number}")


def answer(player):
    """Gives a right answer to the present stage."""
    tutor = tutor_of(player)
    exercise = tutor.exercise
    if tutor.stage.task is Task.WIN:
        while not player.view.over:
            game = player.view.game
            player.guess(
                write_code(computer_guess(game.rules, game.turns, Strength.STEADY, Random(1)))
            )
    elif tutor.stage.notes:
        for fact in tutor.stage.notes:
            write_note(player, fact)
    elif exercise.step:
        for fact in exercise.step.states:
            write_note(player, fact)
        player.click("lesson-check")
    else:
        player.guess(write_code(exercise.guess))
    tutor_of(player)
