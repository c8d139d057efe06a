"""Art, sounds, translations and opening books, installed as `mastermind_qt.resources`."""
