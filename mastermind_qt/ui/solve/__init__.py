"""Solve's cards, the dialog that chooses its board, and its rows on the clipboard."""

from .board_card import SolveBoardCard
from .clipboard import copy_rows, paste_rows
from .survey_card import SurveyCard

__all__ = ["SolveBoardCard", "SurveyCard", "copy_rows", "paste_rows"]
