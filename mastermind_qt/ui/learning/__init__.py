"""Lessons, drills, the guided first game, accuracy, and the reasoning of a puzzle."""
