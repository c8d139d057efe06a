"""Counts what is alive, so that growth shows."""

import ctypes
import gc
import mmap
import platform
import sys
from functools import lru_cache
from pathlib import Path
from statistics import median
from typing import NamedTuple

from PySide6.QtCore import SIGNAL, QObject
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from tests.player import WIDE, settle

from .wandering import close_popups

_CACHE = type(lru_cache(abs))
_M_ARENA_MAX = -8


class Census(NamedTuple):
    megabytes: int
    heap_kilobytes: int
    widgets: int
    qobjects: int
    connections: int
    python_objects: int
    # Also those that the collector does not track, such as strings and tuples of numbers.
    python_blocks: int

    def __str__(self):
        return ", ".join(f"{count:,} {name}" for name, count in self._asdict().items())


# What pages hold varies with the games played.
_SLACK = Census(
    megabytes=80,
    heap_kilobytes=4_000,
    widgets=200,
    qobjects=400,
    connections=10,
    python_objects=40_000,
    python_blocks=100_000,
)


def keep_one_heap():
    """Each restart brings new threads, and glibc would keep what they free in their own heaps."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def take_census(hands):
    """With every page made and the same game on the board, so that counts can be compared."""
    close_popups(hands)
    hands.party.leave()
    hands.resize(*WIDE)
    hands.launch_again("--code", "6432")
    for name in hands.window.workspace.page_makers:
        if not name.endswith("review"):
            hands.window.show_page(name)
            hands.check()
    hands.launch_again("--code", "6432")
    hands.type([*"6432", "Return", "R"])
    hands.launch_again("--code", "6432")
    _empty_bounded_caches()
    gc.collect()
    settle()
    profile = hands.player.profile
    owners = (QApplication.instance(), hands.player.household, hands.window)
    senders = (profile.game, profile.coach, profile.computer, profile.settings)
    return Census(
        _megabytes(),
        _heap_kilobytes(),
        len(QApplication.allWidgets()),
        sum(len(owner.findChildren(QObject)) for owner in owners),
        sum(sender.receivers(SIGNAL("changed()")) for sender in senders),
        len(gc.get_objects()),
        sys.getallocatedblocks(),
    )


def typical(censuses):
    return Census(*(round(median(counts)) for counts in zip(*censuses, strict=True)))


def growth(early, late):
    """The names of the counts that grew by more than chance explains."""
    counts = zip(Census._fields, typical(early), typical(late), _SLACK, strict=True)
    return [name for name, before, after, slack in counts if after > before + slack]


def _empty_bounded_caches():
    """They fill slowly, which would pass for a leak. One without a bound is a leak."""
    for each in gc.get_objects():
        if type(each) is _CACHE and each.cache_info().maxsize:
            each.cache_clear()


def _megabytes():
    """Resident memory, or 0 where the system has no /proc."""
    statm = Path("/proc/self/statm")
    if not statm.exists():
        return 0
    if platform.libc_ver()[0] == "glibc":
        # Or what a large search has freed would count.
        ctypes.CDLL(None).malloc_trim(0)
    return int(statm.read_text().split()[1]) * mmap.PAGESIZE >> 20


class _HeapReport(ctypes.Structure):
    """glibc's mallinfo2: ten counts."""

    _fields_ = (("counts", ctypes.c_size_t * 10),)


def _heap_kilobytes():
    """What is allocated and not freed, or 0 without glibc. Resident memory hides a small leak."""
    report = platform.libc_ver()[0] == "glibc" and getattr(ctypes.CDLL(None), "mallinfo2", None)
    if not report:
        return 0
    QPixmapCache.clear()
    report.restype = _HeapReport
    counts = report().counts
    mapped, in_use = counts[4], counts[7]
    return (mapped + in_use) >> 10
