"""History and statistics, and saving, bringing in and clearing games."""

from .copies import CopyCommands
from .history import HistoryPage
from .statistics import StatisticsPage

__all__ = ["CopyCommands", "HistoryPage", "StatisticsPage"]
