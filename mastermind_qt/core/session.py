"""A game with everything around it that must be there again after a restart."""

from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum, IntEnum, auto

from .draft import Draft
from .game import Game, Outcome
from .game_id import write_game_id
from .match import Match
from .modes import Breaker, Kind, Maker, Mode
from .refusals import OutOfTurnError
from .rules import Rules
from .scoring import Answer, Code, Feedback, PegFeedback, Turn, key_pegs


class Phase(Enum):
    """Who must do what next."""

    SETTING = auto()  # A person puts their code in the top row.
    GUESSING = auto()
    MARKING = auto()  # A person gives feedback.
    THINKING = auto()  # The computer guesses, answers or makes a puzzle.
    OVER = auto()


class Standing(IntEnum):
    """Only ranked games set records. The numbers are stored."""

    RANKED = 0
    ASSISTED = 1
    REPLAY = 2
    FRIEND = 3


@dataclass(frozen=True)
class Session:
    id: str
    kind: str
    mode: Mode
    game: Game
    draft: Draft
    # Which characters stand for the colours, where the pieces are drawn from a larger set.
    cast: tuple[int, ...] = ()
    # As it stood before this game.
    match: Match | None = None
    day: date | None = None
    standing: Standing = Standing.RANKED
    assisted: bool = False
    seconds: float = 0.0
    # Rows that were on the board at the start.
    given: int = 0
    # The Trickster has no code, but keeps one that fits every row, to show at the end.
    alibi: Code | None = field(default=None, repr=False)
    correcting: int | None = None
    revealing: bool = False

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def phase(self) -> Phase:
        game, maker = self.game, self.mode.maker
        if game.code is None:
            if self.correcting is not None:
                return Phase.MARKING
            if maker is Maker.PERSON or self.revealing or game.outcome:
                return Phase.SETTING
            if game.pending and maker is Maker.MIND:
                return Phase.MARKING
            if game.pending or maker is Maker.PUZZLE:
                return Phase.THINKING
        elif game.outcome:
            return Phase.OVER
        return Phase.GUESSING if self.person_breaks else Phase.THINKING

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def takes_pegs(self) -> bool:
        return self.phase in (Phase.SETTING, Phase.GUESSING)

    @property
    def person_breaks(self) -> bool:
        return self.mode.breaker is Breaker.PERSON

    @property
    def marked_by_hand(self) -> bool:
        return self.mode.maker is Maker.MIND and self.game.code is None

    @property
    def marking_row(self) -> int:
        return len(self.game.turns) if self.correcting is None else self.correcting

    @property
    def marking_guess(self) -> Code | None:
        """The guess that the player is to mark just now."""
        if self.phase is not Phase.MARKING:
            return None
        return self.game.pending if self.correcting is None else self.game.turns[self.correcting][0]

    @property
    def rows_played(self) -> int:
        return len(self.game.turns) - self.given

    @property
    def shown_code(self) -> Code | None:
        """The code, whenever it is no secret from the person at the board."""
        return self.game.code if self.over or not self.person_breaks else None

    @property
    def player_won(self) -> bool:
        return self.game.outcome is (Outcome.WON if self.person_breaks else Outcome.LOST)

    @property
    def wrong_answer_row(self) -> int | None:
        """In a puzzle that was answered wrongly, the given row that shows why."""
        if self.mode.maker is not Maker.PUZZLE or not self.rows_played:
            return None
        return self.game.contradicted_row(self.game.turns[-1].guess)

    @property
    def scoreboard(self) -> Match | None:
        return self.match.after(self.game) if self.match and self.over else self.match

    @property
    def unfinished(self) -> bool:
        match = self.scoreboard
        return not (match.over if match else self.over)

    @property
    def at_stake(self) -> bool:
        """Whether replacing it would throw away rows or points."""
        return self.unfinished and bool(self.rows_played or (self.match and self.match.points))

    @property
    def untouched(self) -> bool:
        blank = self.draft == Draft.empty(self.rules.pegs)
        code_was_set = self.mode.maker is Maker.PERSON and self.game.code is not None
        return blank and not (self.at_stake or code_was_set or self.assisted or self.over)

    @property
    def practice(self) -> bool:
        return self.kind in (Kind.PRACTICE, Kind.RETRY)

    @property
    def counted_as(self) -> Standing:
        helped = self.assisted and self.standing is Standing.RANKED
        return Standing.ASSISTED if helped else self.standing

    @property
    def shareable(self) -> bool:
        """In a match, the ID would let the codebreaker look up the covered code."""
        return self.game.code is not None and (self.over or self.match is None)

    @property
    def game_id(self) -> str | None:
        if self.game.code is None:
            return None
        preset = self.mode.preset
        if self.mode.maker is Maker.PUZZLE:
            # An ID carries no given rows, so the friend gets a whole board instead.
            preset = replace(preset, rules=replace(preset.rules, rows=Rules().rows))
        return write_game_id(preset, self.game.code)

    @property
    def slot(self) -> str | None:
        """Where it is saved. Each day and each shared code has its own; practice has none."""
        if self.practice:
            return None
        if self.kind == Kind.DAILY:
            return f"{self.kind}:{self.day}"
        return f"{self.kind}:{self.game_id}" if self.kind == Kind.SHARED else self.kind

    def check(self) -> "Session":
        """Act on the draft: cover the code, play the row, or give the marks."""
        if self.phase is Phase.SETTING:
            return self._cleared(self.game.reveal(self.draft.code()))
        if self.phase is Phase.MARKING:
            marks = PegFeedback.of(self.draft.marks)
            feedback = marks if self.rules.marks_in_place else Feedback(*marks[:2])
            return self._cleared(self.game.mark(self.marking_row, feedback))
        self._require(self.phase is Phase.GUESSING)
        return replace(self, game=self.game.play(self.draft.code()), draft=self.draft.next_row())

    def give_up(self) -> "Session":
        self._require(self.phase is not Phase.SETTING and self.person_breaks)
        return replace(self, game=self.game.give_up())._with_alibi_shown()

    def correct(self, row: int) -> "Session":
        """Go back to the marks of `row`."""
        self._require(self.marked_by_hand and row < len(self.game.turns))
        marks = key_pegs(self.game.turns[row].feedback, self.rules.pegs)
        return replace(self, draft=replace(self.draft, marks=marks), correcting=row)

    def toggle_revealing(self) -> "Session":
        self._require(self.marked_by_hand)
        return replace(self._cleared(self.game), revealing=not self.revealing)

    def remarked(self) -> "Session":
        """Take the code that was shown, or marked as found, as true, and the marks as mistaken."""
        self._require(self.marked_by_hand and self.phase in (Phase.SETTING, Phase.MARKING))
        return self._cleared(self.game.scored_against(self.marking_guess or self.draft.code()))

    def guessed_by_computer(self, guess: Code) -> "Session":
        return replace(self, game=self.game.play(guess))

    def answered_by_trickster(self, feedback: Answer, alibi: Code) -> "Session":
        game = self.game.mark(len(self.game.turns), feedback)
        return replace(self, game=game, alibi=alibi)._with_alibi_shown()

    def posed(self, code: Code, turns: tuple[Turn, ...]) -> "Session":
        """A puzzle is a game with all but its last row played."""
        rules = replace(self.rules, rows=len(turns) + 1)
        mode = replace(self.mode, preset=replace(self.mode.preset, rules=rules))
        return replace(self, mode=mode, game=Game(rules, code, turns), given=len(turns))

    def _cleared(self, game: Game) -> "Session":
        draft = Draft.empty(self.rules.pegs)
        return replace(self, game=game, draft=draft, correcting=None, revealing=False)

    def _with_alibi_shown(self) -> "Session":
        if self.game.outcome and self.game.code is None:
            self._require(self.alibi is not None)
            return replace(self, game=self.game.reveal(self.alibi or ()))
        return self

    @staticmethod
    def _require(allowed: bool) -> None:
        if not allowed:
            raise OutOfTurnError
