"""Data folders that hold many finished games."""

from dataclasses import replace
from datetime import datetime
from pathlib import Path
from random import Random

from mastermind_qt.core.dealer import Dealer
from mastermind_qt.storage.database import Database
from mastermind_qt.storage.store import FILE_NAME, Store


def folder_with(games: int, parent: Path, seed: int = 0, players: int = 1) -> Path:
    """All are of Classic, the worst case for its statistics."""
    chance, folder, samples = Random(seed), parent / f"games-{games}", []
    for _ in range(50):
        session = Dealer(chance).deal("classic")
        game, code = session.game, session.game.code
        wrong = {game.rules.random_code(chance) for _ in range(chance.randint(2, 10))} - {code}
        for guess in (*wrong, code):
            game = game if game.outcome else game.play(guess)
        samples.append(replace(session, game=game, seconds=chance.uniform(30, 300)))
    database = Database(folder / FILE_NAME)
    # Copied in SQL, since writing half a million records would take minutes.
    names = "category, standing, won, rows, seconds, game_id, ended, record"
    copy = f"""INSERT INTO $history (id, {names})
        SELECT lower(hex(randomblob(16))), {names} FROM $history ORDER BY number LIMIT ?"""
    for player in range(1, players + 1):
        database.add_player(player)
        store = Store(database, player)
        store.save(*samples[:games], now=datetime.now())
        while missing := games - store.history_size():
            store.write((copy, (missing,)))
    database.close()
    return folder
