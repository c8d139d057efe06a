"""A desktop code-breaking game. docs/interface.md lists what is public."""

__version__ = "3.0.0"
