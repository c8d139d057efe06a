"""Every card, in order from the top."""

from .coach import CountCard, GradeCard
from .coaching import ClashCard, HintCard, NotebookCard, ProbeCard
from .learning import ChainCard, LessonCard, OfferCard
from .marking import MarkingCard, MindCard
from .people import HandOverCard, ScoreCard, ThinkingCard
from .rules import LegendCard, RulesCard
from .side_card import SideCard

CARDS: tuple[type[SideCard], ...] = (
    *(OfferCard, LessonCard, ChainCard),
    *(RulesCard, MarkingCard, MindCard, ThinkingCard, ScoreCard, HandOverCard),
    *(ProbeCard, GradeCard, CountCard, HintCard, NotebookCard, ClashCard, LegendCard),
)
