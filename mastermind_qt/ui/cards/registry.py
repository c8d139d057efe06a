"""Every card, in order from the top."""

from .coach import CountCard, GradeCard, HintCard
from .marking import MarkingCard, MindCard
from .people import HandOverCard, ScoreCard, ThinkingCard
from .rules import LegendCard, RulesCard
from .side_card import SideCard

CARDS: tuple[type[SideCard], ...] = (
    *(RulesCard, MarkingCard, MindCard, ThinkingCard, ScoreCard, HandOverCard),
    *(GradeCard, CountCard, HintCard, LegendCard),
)
