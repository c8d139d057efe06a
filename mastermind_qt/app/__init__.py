"""Wires the parts into a running program."""
