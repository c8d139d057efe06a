"""What shows the coach's reasoning. None of it is loaded before it is asked for."""
