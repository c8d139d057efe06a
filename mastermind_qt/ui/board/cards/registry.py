"""Every card, in order from the top."""

from mastermind_qt.ui.coach.cards import CountCard, GradeCard
from mastermind_qt.ui.coach.shells import ClashCard, HintCard, NotebookCard, ProbeCard
from mastermind_qt.ui.learning.shells import ChainCard, LessonCard, OfferCard

from .marking import MarkingCard, MindCard
from .one_tap import OneTapCard
from .people import HandOverCard, ScoreCard, ThinkingCard
from .rules import LegendCard, RulesCard
from .side_card import SideCard

CARDS: tuple[type[SideCard], ...] = (
    *(OfferCard, LessonCard, ChainCard),
    *(OneTapCard, RulesCard, MarkingCard, MindCard, ThinkingCard, ScoreCard, HandOverCard),
    *(ProbeCard, GradeCard, CountCard, HintCard, NotebookCard, ClashCard, LegendCard),
)
