"""Runs ahead of PyInstaller's own hooks, which import Qt before `main` can prepare for it."""

import gc

gc.disable()
