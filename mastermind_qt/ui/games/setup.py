"""One form for every game that needs a choice or two before it starts."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.core.codemakers import Codemaker, FixedCode, MarksByHand
from mastermind_qt.core.game_types.base import GameType, Question
from mastermind_qt.core.game_types.matches import match_setup
from mastermind_qt.core.match import MATCH_LENGTHS, Match
from mastermind_qt.core.names import BadNameError
from mastermind_qt.core.players import VISITOR
from mastermind_qt.core.seats import Computer, Person, SeatHolder, Strength
from mastermind_qt.core.session import Setup
from mastermind_qt.model.records import Records
from mastermind_qt.model.roster import Roster
from mastermind_qt.ui.commands import Commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.dialog import Dialog
from mastermind_qt.ui.widgets.basics import Label, identify, tab_stops
from mastermind_qt.ui.widgets.buttons import ENTER_KEYS
from mastermind_qt.ui.widgets.fields import Choice, labelled
from mastermind_qt.words import games
from mastermind_qt.words.pieces import vocabulary_of
from mastermind_qt.words.translate import tr, trn

from .board_form import BoardForm, why_unplayable
from .people_form import PeopleForm

_CODEMAKERS: dict[str, type[Codemaker]] = {"person": FixedCode, "mind": MarksByHand}


class SetupDialog(Dialog):
    def __init__(
        self,
        context: Context,
        commands: Commands,
        records: Records,
        roster: Roster,
        game_type: GameType,
    ) -> None:
        title, line = games.about(game_type.name)
        super().__init__(context, "setup", title)
        self._commands, self._records, self._roster = commands, records, roster
        # The last game of this kind is the best guess at what is wanted.
        self._type, last = game_type, records.last_setup(game_type.name)
        self._standing = identify(Label(role="strong"), "setup-standing")
        offers_presets = Question.BOARD in game_type.questions
        self._board = BoardForm(context.skin, last.preset, offers_presets=offers_presets)
        self._board.changed.connect(self._check_and_announce)
        self._verdict = identify(Label(), "setup-verdict")
        self._start = self.button("start", tr("Start"), self._begin, "primary")
        fields = [*self._player_fields(last), *self._computer_fields(last), self._board]
        self.add(Label(line, "soft"), *fields, self._verdict)
        self._check()
        self.open_with(self.button("cancel", tr("Cancel"), self.reject), self._start, ems=26)
        # In a group that the arrows move through, one button stands for all.
        stops = (e for e in tab_stops(fields[0]) if e.focusPolicy() != Qt.FocusPolicy.ClickFocus)
        next(stops, self._start).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self._start.click()
        else:
            super().keyPressEvent(event)

    def _player_fields(self, last: Setup) -> list[QWidget]:
        self._people: PeopleForm | None = None
        if not (seats := self._seats(last)):
            return []
        self._people = PeopleForm(self.context.skin, self._roster, seats)
        self._people.changed.connect(self._on_edit)
        fields = [self._people, self._standing]
        if isinstance(last.part_of, Match):
            self._games, lengths = last.part_of.games, {each: str(each) for each in MATCH_LENGTHS}
            fields.append(self._choice(tr("Number of games"), "games", lengths, self._games))
        return fields

    def _seats(self, last: Setup) -> dict[str, Person]:
        """Label the seats that people fill. At first they go to this player and to the next."""
        me = self._roster.player(self._records.player)
        usual = [each.person for each in (me, *self._roster.others(me)) if each.number != VISITOR]
        several = len(self._roster.players) > 1
        if isinstance(last.part_of, Match):
            holders = last.part_of.players
            labels = [tr("Name of player {number}", number=number) for number in (1, 2)]
            if Question.STRENGTH in self._type.questions:
                labels = [tr("Your name")]
            elif several:
                labels = [tr("Player {number}", number=number) for number in (1, 2)]
        elif Question.ROLES in self._type.questions and several:
            holders, labels = (last.maker, last.breaker), [tr("Codemaker"), tr("Codebreaker")]
        else:
            return {}
        people = [each for each in holders if isinstance(each, Person)]
        chosen = usual if several and not any(each.name for each in people) else people
        return dict(zip(labels, chosen, strict=False))

    def _computer_fields(self, last: Setup) -> list[QWidget]:
        computers = [each for each in (last.breaker, last.maker) if isinstance(each, Computer)]
        self._strength = computers[0].strength if computers else Strength.STEADY
        self._maker = "mind" if last.codemaker is MarksByHand else "person"
        ways = {"person": tr("Set it, and watch"), "mind": tr("Keep it in my head")}
        fields = []
        if Question.STRENGTH in self._type.questions:
            fields.append(
                self._choice(tr("Strength"), "strength", games.strengths(), self._strength)
            )
        if Question.CODEMAKER in self._type.questions:
            fields.append(self._choice(tr("Your code"), "maker", ways, self._maker))
        return fields

    def _choice(self, name: str, field: str, options: dict[Any, str], value: object) -> QWidget:
        def remember(chosen: object) -> None:
            setattr(self, f"_{field}", chosen)
            self._on_edit()

        return labelled(name, Choice(self.context.skin, f"setup-{field}", options, value, remember))

    def _setup(self) -> Setup:
        """Read the form. Raises ValueError if it cannot be played."""
        preset, computer = self._board.preset(), Computer(self._strength)
        people = self._people.people() if self._people else []
        if Question.MATCH in self._type.questions:
            players: list[SeatHolder] = [*people, computer]
            return match_setup(preset, Match((players[0], players[1]), self._games))
        if people:
            return Setup(preset, maker=people[0], breaker=people[1])
        setup = self._type.setup._replace(preset=preset, codemaker=_CODEMAKERS[self._maker])
        asked = Question.STRENGTH in self._type.questions
        return setup._replace(breaker=computer) if asked else setup

    def _check(self) -> None:
        try:
            setup = self._setup()
        except BadNameError as error:
            self._refuse(games.bad_name(error))
        except ValueError as error:
            self._refuse(why_unplayable(error))
        else:
            rules, pieces = setup.preset.rules, vocabulary_of(setup.preset)
            if self._people:
                seats, matches = (setup.maker, setup.breaker), setup.part_of is not None
                self._standing.say(self._roster.standing_between(*seats, matches=matches))
            codes = trn("{n} possible code", "{n} possible codes", rules.code_count)
            rows = trn("{n} row", "{n} rows", rules.rows)
            self._verdict.say(f"{games.board_line(rules, pieces)}\n{rows} · {codes}", "soft")
            self._start.setEnabled(True)

    def _refuse(self, cause: str) -> None:
        if cause != self._verdict.text():
            self.context.announce(cause)
        self._verdict.say(cause, "bad")
        self._start.setEnabled(False)

    def _on_edit(self) -> None:
        self._check()
        self.fit()

    def _check_and_announce(self) -> None:
        self._on_edit()
        if self._start.isEnabled():
            self.context.announce(self._verdict.text().rpartition(" · ")[2])

    def _begin(self) -> None:
        self.accept()
        self._commands.start(self._type.name, self._setup())
