"""The card that leads the Statistics page: what recent play is worth, without luck."""

from PySide6.QtWidgets import QWidget

from mastermind_qt.core.skill import Skill
from mastermind_qt.ui.coach.lesson_link import lesson_link
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import SPRING, Card, Label, column, holding, identify, row
from mastermind_qt.ui.widgets.tiles import Tiles
from mastermind_qt.words import skill as words
from mastermind_qt.words.translate import number, tr

from .charts import SkillChart


def skill_card(context: Context, commands: Commands, skill: Skill | None) -> Card:
    heading = Label(tr("Your skill"), "heading")
    if not skill or not skill.trend:
        card = Card(heading, Label(words.too_few(skill), "soft"))
        card.read_as(card.label_text())
        return identify(card, "skill")
    figure = Label(words.worth(skill), "figure" if skill.proven else "title")
    meaning = Label(words.what_it_means(skill), "soft")
    summary = holding(
        column(heading, figure, meaning, SPRING, *_slip(context, commands, skill), gap=4)
    )
    landmarks = words.landmarks(skill)
    chart = SkillChart(context.skin, skill.trend, landmarks)
    card = Card(Tiles([summary, chart], ems=14, gap=20, most=2, shares=(2, 3)))
    lines = [f"{name}: {number(rows, 2)}." for name, rows in landmarks.items()]
    sampled = skill.trend[:: -max(1, len(skill.trend) // 5)][::-1]
    trend = tr("Trend: {figures}.", figures="; ".join(number(each.rows, 2) for each in sampled))
    card.read_as(" ".join([card.label_text(), *lines, trend]))
    return identify(card, "skill")


def _slip(context: Context, commands: Commands, skill: Skill) -> list[QWidget]:
    if not skill.slips:
        return [Label(tr("No slips in these games."), "good")]
    [(slip, _)] = skill.slips.most_common(1)
    link = identify(lesson_link(context, commands, slip, role=""), "skill-lesson")
    named = holding(row(Label(words.slip_name(slip), "strong"), link, grow=0))
    return [Label(tr("Your commonest slip"), "small"), named]
