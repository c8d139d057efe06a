"""Puzzles and blank boards, as a PDF."""

from .dialog import PrintDialog

__all__ = ["PrintDialog"]
