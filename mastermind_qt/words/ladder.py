"""The ladder of puzzles, in words."""

from mastermind_qt.core.game_state import GameState
from mastermind_qt.core.game_types.ladder import EASIER, Climb, Place

from .games import About
from .translate import tr, trn


def technique_of(level: int) -> About:
    """The technique that is new at a level, and what it says."""
    return About(
        *{
            1: (tr("What one row says"), tr("Some rows settle things by themselves.")),
            2: (
                tr("Only these can earn the marks"),
                tr("When a row's other pegs are ruled out, the rest must have earned its marks."),
            ),
            3: (
                tr("The marks are used up"),
                tr("When what you know explains a row's marks, its other pegs are out."),
            ),
            4: (
                tr("What the row lacks"),
                tr("For each mark that a row missed, the code has a peg that the row lacks."),
            ),
            5: (tr("Comparing two rows"), tr("What changed explains the marks.")),
            6: (tr("Supposing"), tr("Try an idea until it breaks a row.")),
            7: (
                tr("Supposing in depth"),
                tr("Follow an idea for several steps, or try both of two cases."),
            ),
        }[level]
    )


def level_name(level: int) -> str:
    return tr("Level {level}: {technique}", level=level, technique=technique_of(level).title)


def level_state(level: int, place: Place) -> str:
    if level == place.level:
        return tr("Your level")
    if level < place.level:
        return tr("Easier. It does not move the ladder.")
    return tr("Reached before") if level <= place.reached else tr("Not reached yet")


def new_level(level: int) -> tuple[str, str, str]:
    """A headline, the new technique and what that says, for a level that is first reached."""
    name, line = technique_of(level)
    return tr("Level {level} reached!", level=level), tr("New technique: {name}.", name=name), line


def way_ahead(place: Place) -> str:
    if left := place.to_next_level:
        return trn(
            "Solve {n} more for level {level}.",
            "Solve {n} more for level {level}.",
            left,
            level=place.level + 1,
        )
    return tr("You are at the top level.")


def where_you_stand(game: GameState, place: Place) -> str:
    if game.kind == EASIER.name:
        return tr("An easier puzzle: you stay at level {level}.", level=place.level)
    return f"{way_ahead(place)} {tr('A hint gives no step up, and a miss is a step down.')}"


def step_taken(game: GameState, climb: Climb) -> str:
    """Say what a finished puzzle did to the player's place, and what comes next."""
    before, after = climb
    if game.kind == EASIER.name:
        return where_you_stand(game, after)
    if after.level > before.level:
        return tr("A step up: you are back at level {level}.", level=after.level)
    if after.level < before.level:
        return tr("A step down, to level {level}. Solve one to go back up.", level=after.level)
    if climb.step:
        step = tr("A step up.") if climb.step > 0 else tr("A step down.")
    else:
        step = tr("With hints, there is no step up.") if game.cracked and game.assisted else ""
    return f"{step} {way_ahead(after)}".strip()
