"""The cards for playing with someone: the scoreboard, handing over, and the computer's turn."""

from mastermind_qt.model.computer_player import ComputerPlayer
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.basics import Label, NameLabel, identify, row
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.job_bar import JobBar
from mastermind_qt.words.games import player_name
from mastermind_qt.words.translate import tr

from .side_card import Parts, SideCard


class ScoreCard(SideCard):
    def depends_on(self) -> object:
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
    def parts(self) -> Parts:
        context = self.context
        yield Label(tr("The code is covered. Swap seats, or send it to a friend."))
        copy = Button(context.skin, tr("Copy game ID"), context.actions["copy-id"].trigger)
        yield identify(copy, "copy-id")


class ThinkingCard(SideCard):
    """Shown only when the computer is taking a while, or has been stopped."""

    def __init__(self, context: Context, computer: ComputerPlayer) -> None:
        super().__init__(context)
        self._computer = computer

    def depends_on(self) -> object:
        return self._computer.stopped

    def parts(self) -> Parts:
        computer, skin = self._computer, self.context.skin
        if computer.stopped:
            yield Label(tr("The computer is waiting."))
            yield identify(Button(skin, tr("Go on"), computer.go_on, "primary"), "thinking-go-on")
        else:
            yield Label(tr("The computer is thinking…"))
            yield JobBar(skin, computer.job, computer.stop, "thinking-stop")
