"""Runs ahead of PyInstaller's own hooks, which import Qt before `main` can prepare for it."""

import gc

import mastermind_qt.app.startup  # noqa: F401 (it notes Python's own import function)

gc.disable()
