"""The review of a finished game."""

from .child_page import ChildReviewPage
from .page import ReviewPage

__all__ = ["ChildReviewPage", "ReviewPage"]
