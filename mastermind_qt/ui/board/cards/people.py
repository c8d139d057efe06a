"""The cards for playing with someone: the scoreboard, handing over, and the computer's turn."""

from mastermind_qt.core.game import Phase
from mastermind_qt.ui import commands
from mastermind_qt.ui.board.state import PlayState
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import Label, NameLabel, identify, row
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.job_bar import JobBar
from mastermind_qt.words.games import player_name
from mastermind_qt.words.translate import tr

from .side_card import Parts, SideCard


class ScoreCard(SideCard):
    identifier = "scoreboard"

    @staticmethod
    def wanted(context: Context, state: PlayState) -> bool:
        between_games = context.view.phase in (Phase.SETTING, Phase.OVER)
        has_room = not state.narrow or (between_games and not state.result_shown)
        return context.view.match is not None and has_room

    def subject(self) -> object:
        return self.context.view.match, self.context.view.scoreboard

    def parts(self) -> Parts:
        match, scoreboard = self.context.view.match, self.context.view.scoreboard
        if not match or not scoreboard:
            return
        self.body.setSpacing(4)
        yield Label(
            tr("Game {game} of {games}", game=len(match.points) + 1, games=match.games), "small"
        )
        for seat, (player, points) in enumerate(zip(match.players, scoreboard.scores, strict=True)):
            making = seat == len(match.points) % 2
            role = Label(tr("codemaker") if making else tr("codebreaker"), "small", wrap=False)
            score = Label(
                "" if self.context.view.scores_withheld else str(points), "title", wrap=False
            )
            yield row(NameLabel(player_name(player), "heading"), role, score, grow=0)


class HandOverCard(SideCard):
    identifier = "hand-over"

    @staticmethod
    def wanted(context: Context, state: PlayState) -> bool:
        view = context.view
        just_covered = view.guessing and not view.rows_played
        return view.between_people and just_covered and context.models.game.can_be_shared

    def subject(self) -> object:
        return None

    def parts(self) -> Parts:
        context = self.context
        yield Label(tr("The code is covered. Swap seats, or send it to a friend."))
        copy = Button(context.skin, tr("Copy game ID"), lambda: commands.copy_invitation(context))
        yield identify(copy, "copy-id")


class ThinkingCard(SideCard):
    """Shown only when the computer is taking a while, or has been stopped."""

    identifier = "thinking"

    @staticmethod
    def wanted(context: Context, state: PlayState) -> bool:
        return context.models.opponent.job.slow or context.models.opponent.stopped

    def subject(self) -> object:
        return self.context.models.opponent.stopped

    def parts(self) -> Parts:
        opponent, skin = self.context.models.opponent, self.context.skin
        if opponent.stopped:
            yield Label(tr("The computer is waiting."))
            yield identify(Button(skin, tr("Go on"), opponent.go_on, "primary"), "thinking-go-on")
        else:
            yield Label(tr("The computer is thinking…"))
            yield JobBar(skin, opponent.job, opponent.stop, "thinking-stop")
