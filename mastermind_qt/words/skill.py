"""Accuracy and skill, in words."""

from mastermind_qt.core.improvement import Improvement, Measure
from mastermind_qt.core.skill import FEWEST_GAMES, Grades, Skill, Slip

from .translate import number, tr, trn


def accuracy(grades: Grades) -> str:
    if grades.proven:
        return tr("Accuracy {share}%", share=grades.accuracy)
    return tr("Accuracy {share}% (estimate)", share=grades.accuracy)


def worth_knowing(grades: Grades) -> str:
    """Say which row lost the most, and why."""
    row, lost, slip = grades.worst
    match slip:
        case Slip.OPENING:
            return tr("Your opening cost the most. Another mix of pegs would tell you more.")
        case Slip.MISFIT:
            return tr("Row {row} cost the most: an earlier row had ruled it out.", row=row + 1)
        case Slip.MISSED_PROBE:
            return tr("Row {row} cost the most: a probe would have told you more.", row=row + 1)
        case Slip.POOR_SPLIT:
            return tr(
                "Row {row} cost the most: another possible code would have told you more.",
                row=row + 1,
            )
    if lost:
        return tr("Every row was close to the best.")
    return tr("Every row was the best, whatever the luck.")


def slip_name(slip: Slip) -> str:
    return {
        Slip.OPENING: tr("An opening that tells too little"),
        Slip.MISFIT: tr("A guess that an earlier row rules out"),
        Slip.MISSED_PROBE: tr("A possible code where a probe was better"),
        Slip.POOR_SPLIT: tr("A possible code that tells too little"),
    }[slip]


def worth(skill: Skill) -> str:
    rows = number(skill.trend[-1].rows, 2)
    return tr("{rows} rows", rows=rows) if skill.proven else tr("about {rows} rows", rows=rows)


def what_it_means(skill: Skill) -> str:
    meaning = trn(
        "What your last game is worth without luck, give or take {margin}. Fewer rows are better.",
        "What your last {n} games are worth without luck, give or take {margin}. "
        "Fewer rows are better.",
        skill.games,
        margin=number(skill.trend[-1].margin, 2),
    )
    if skill.proven:
        return meaning
    return f"{meaning} {tr('On this board, best play is an estimate.')}"


def landmarks(skill: Skill) -> dict[str, float]:
    best = tr("Perfect play") if skill.proven else tr("Best play known")
    return {best: skill.par} | ({tr("Every guess fits"): skill.fitting} if skill.fitting else {})


def improving(found: Improvement) -> str:
    """Say in a sentence whether the player is improving, and at what."""
    if found.games_wanted:
        return trn(
            "It takes {n} more game to tell whether you are improving.",
            "It takes {n} more games to tell whether you are improving.",
            found.games_wanted,
        )
    if not found.at:
        return tr("You are holding steady: your latest games are about as good as those before.")
    better, worse = {
        Slip.OPENING: (
            tr("You are improving, most of all in how you open."),
            tr("You have lost ground, most of all in how you open."),
        ),
        Slip.MISFIT: (
            tr("You are improving, most of all at making each guess fit the rows."),
            tr("You have lost ground, most of all at making each guess fit the rows."),
        ),
        Slip.MISSED_PROBE: (
            tr("You are improving, most of all at knowing when to probe."),
            tr("You have lost ground, most of all at knowing when to probe."),
        ),
        Slip.POOR_SPLIT: (
            tr("You are improving, most of all at choosing among the possible codes."),
            tr("You have lost ground, most of all at choosing among the possible codes."),
        ),
        Measure.WINS: (
            tr("You are improving: you win more often."),
            tr("You have lost ground: you win less often."),
        ),
        Measure.ROWS: (
            tr("You are improving: you need fewer rows."),
            tr("You have lost ground: you need more rows."),
        ),
        Measure.LEVEL: (
            tr("You are improving: you solve harder puzzles."),
            tr("You have lost ground: you are lower on the ladder."),
        ),
    }[found.at]
    return better if found.direction > 0 else worse


def too_few(skill: Skill | None) -> str:
    return trn(
        "Too few games to tell yet. It takes {n} more, played to the end without hints.",
        "Too few games to tell yet. It takes {n} more, each played to the end without hints.",
        FEWEST_GAMES - (skill.games if skill else 0),
    )
