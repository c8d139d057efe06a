"""Painting recipes, shared by every widget that draws a piece."""
