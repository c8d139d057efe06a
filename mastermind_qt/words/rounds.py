"""What is said of a round: for whom it waits, how it ended, and what going on would cost."""

from collections.abc import Sequence

from mastermind_qt.core.game import Phase
from mastermind_qt.core.tables.covering import Secret
from mastermind_qt.core.tables.going_on import Loss, NextStep
from mastermind_qt.core.tables.round import Finish, Placing, WayToPlay
from mastermind_qt.core.tables.table import Member
from mastermind_qt.core.tables.view import MemberStatus, MemberView, TableView

from . import results, sounds
from .games import score_line
from .play import prompt
from .table import shown
from .translate import and_list, as_sentences, duration, number, tr, trn


def status(view: TableView) -> str:
    """Say what to do, or else for whom to wait."""
    return hold_up(view) or prompt(view.game)


def hold_up(view: TableView) -> str:
    """Say why a screen is waiting, where its game alone does not tell."""
    return "" if view.game.takes_pegs else notice(view)


def notice(view: TableView) -> str:
    """Tell someone with no result on their screen what has happened around them, if anything."""
    if view.covered:
        return _why_covered(view, view.covered)
    if view.game.over:
        return ""
    if not view.game.guessing:
        return standing(view) if view.result is not None else _held_up(view)
    can_finish = tr("You can still finish this game.")
    if view.result is not None:
        return f"{standing(view)} {can_finish}"
    if view.is_behind:
        return f"{tr('The table has gone on to another round.')} {can_finish}"
    hurry = tr("Keep moving: the others wait only two minutes for a peg.")
    return hurry if view.keeps_others_waiting else ""


def covered() -> str:
    return tr("This board is covered.")


def _why_covered(view: TableView, secret: Secret) -> str:
    match secret:
        case Secret.KNOWN_CODE:
            why = tr("This board would give the code away. It shows once the round is decided.")
            return as_sentences((why, _waiting(view.awaited) if view.awaited else _held_up(view)))
        case Secret.STILL_IN_PLAY:
            me = next(each for each in view.people if each.number == view.me)
            cracked = trn(
                "You cracked it in {n} row!", "You cracked it in {n} rows!", len(me.marks)
            )
            ended = {
                MemberStatus.CRACKED: cracked,
                MemberStatus.NOT_CRACKED: tr("Your game is over."),
            }.get(me.doing, "")
            why = tr("The board is covered while others are playing for this code.")
            return as_sentences((ended, why, standing(view)))
        case Secret.CODE_BEING_SET:
            return tr("The code that is being set is covered, so that nobody here sees it.")
        case Secret.DAILY_CODE:
            return tr("The daily code is covered, for anyone who has yet to play it.")
        case Secret.ROWS | Secret.PEEK:
            return tr(
                "This board was last used on a tablet or phone. It is covered here, so that it "
                "gives nothing away."
            )


def uncover(view: TableView) -> str:
    if view.covered is Secret.CODE_BEING_SET:
        return tr("Set a new code here")
    to_look = view.covered in (Secret.DAILY_CODE, Secret.STILL_IN_PLAY)
    return tr("Show it here") if to_look else tr("Play here")


def _held_up(view: TableView) -> str:
    maker = next((each.name for each in view.people if each.number == view.maker), "")
    if view.missing == maker != "" and view.game.phase is Phase.SETTING:
        return tr("{name} has not set a code yet.", name=shown(maker))
    late = {each.name: each.here for each in view.people if each.doing is MemberStatus.BEHIND}
    if late.get(view.missing):
        return tr("{name} is still at the last round.", name=shown(view.missing))
    if view.missing:
        return tr("{name} is not playing just now.", name=shown(view.missing))
    return _waiting(view.awaited) if view.awaited and set(view.awaited) <= set(late) else ""


def _waiting(names: Sequence[str]) -> str:
    return tr("Waiting for {names}…", names=and_list(map(shown, names)))


def standing(view: TableView) -> str:
    """Say how the round or its match stands, to someone who has finished."""
    ahead = tr("The next round is waiting for you.") if view.is_due_ahead else ""
    return " ".join(filter(None, (_as_it_stands(view), ahead)))


def _as_it_stands(view: TableView) -> str:
    if view.game.scoreboard:
        return results.standings(view.game)
    if view.result is None:
        return _waiting(view.awaited) if view.awaited else ""
    winners = [each for each in view.result if each.won and each.finish is Finish.CRACKED]
    names = and_list(shown(each.name) for each in winners) if winners else ""
    if not winners:
        late = any(each.doing is MemberStatus.CRACKED for each in view.people)
        return tr("Nobody cracked the code in time.") if late else tr("Nobody cracked the code.")
    if view.way is not WayToPlay.RACE:
        is_news = len(view.result) > 2 or not view.game.over
        return tr("Cracked by {names}.", names=names) if is_news else ""
    if len(winners) > 1:
        return tr("{names} win the race together!", names=names)
    return tr("{name} wins the race!", name=names)


def summary(view: TableView) -> tuple[str, str]:
    """Give a finished game's headline and detail. A codemaker's are about all who played."""
    cracked = [each for each in view.result or () if each.finish is Finish.CRACKED]
    just_this_board = [each.number for each in cracked] in ([], [view.board_owner])
    if view.way is not WayToPlay.OWN_CODE or view.me != view.maker or just_this_board:
        return results.headline(view.game), results.detail(view.game)
    best = [shown(each.name) for each in cracked if each.rows == cracked[0].rows]
    return tr("Your code is cracked."), trn(
        "The best was {n} row, by {names}.",
        "The best was {n} rows, by {names}.",
        cracked[0].rows,
        names=and_list(best),
    )


def tie_break(view: TableView) -> str:
    """Say what decided a race that was level on rows."""
    cracked = [each for each in view.result or () if each.finish is Finish.CRACKED]
    if view.way is not WayToPlay.RACE or len(cracked) < 2:
        return ""
    first, second = cracked[:2]
    if first.rows != second.rows or second.won:
        return ""
    return tr(
        "Level on rows, and {name} was {seconds} s quicker.",
        name=shown(first.name),
        seconds=number(second.seconds - first.seconds, 1),
    )


def placing_line(placing: Placing, view: TableView) -> str:
    rows = trn("{n} row", "{n} rows", placing.rows)
    return {
        Finish.CRACKED: f"{rows}, {duration(placing.seconds)}"
        if view.way is WayToPlay.RACE
        else rows,
        Finish.NOT_CRACKED: tr("did not crack it"),
        Finish.LEFT: _since_the_result(placing, view),
        Finish.MADE_THE_CODE: tr("made the code"),
    }[placing.finish]


def _since_the_result(placing: Placing, view: TableView) -> str:
    """Say what became of a game that the round did not wait for."""
    doing = next((each.doing for each in view.people if each.number == placing.number), None)
    return tr("cracked it afterwards") if doing is MemberStatus.CRACKED else tr("had not finished")


def wins(count: int) -> str:
    return trn("{n} win", "{n} wins", count)


def tally(people: Sequence[Member | MemberView]) -> str:
    winners = sorted((each for each in people if each.wins), key=lambda each: -each.wins)
    counts = ", ".join(f"{shown(each.name)} ({number(each.wins)})" for each in winners)
    return tr("Wins: {counts}.", counts=counts) if winners else ""


def outcome(view: TableView) -> tuple[object, ...]:
    """All that a finished game's result says, to tell when it must be shown again."""
    labels = next_step(view), view.requests
    return view.game.won, view.game.lost, standing(view), labels, tally(view.people)


def spoken_result(view: TableView) -> str:
    return results.spoken_result(view.game, as_sentences((standing(view), tie_break(view))))


def news_since(before: TableView, view: TableView) -> tuple[str, str]:
    """Say what has changed for a member with no move on their own board, and give its sound."""
    was, now = ((each.game.won, each.game.lost) for each in (before, view))
    sound = sounds.sound_of_row(view.game) if any(now) and now != was else ""
    if before.result is None and view.result is not None:
        said = as_sentences((standing(view), tie_break(view))) or results.headline(view.game)
        return said, sound or "chirp"
    if sound:
        return as_sentences((results.verdict(view.game), standing(view))), sound
    if view.is_due_ahead and not before.is_due_ahead and view.game.over:
        return tr("The next round is waiting for you."), ""
    if before.game.id == view.game.id and notice(view) not in ("", notice(before)):
        return notice(view), ""
    return "", ""


def next_step(view: TableView) -> str:
    match view.next_step:
        case NextStep.NEXT_GAME:
            return tr("Next game")
        case NextStep.JOIN_IN:
            return tr("Join in")
        case NextStep.PLAY_WITHOUT:
            return tr("Play without {name}", name=shown(view.missing))
        case NextStep.CHALLENGE:
            return tr("My turn to play")
        case NextStep.PLAY_AGAIN if view.way is WayToPlay.RACE:
            return tr("Next race")
        case NextStep.PLAY_AGAIN if view.way is WayToPlay.MATCH:
            return tr("Rematch")
        case NextStep.PLAY_AGAIN:
            return tr("Play Again")
    return tr("New game")


def loss(lost: Loss) -> str:
    """Name what would be lost, or give nothing if there is no need to ask."""
    said = []
    if lost.own_rows:
        said.append(
            trn(
                "You will lose the {n} row you have played.",
                "You will lose the {n} rows you have played.",
                lost.own_rows,
            )
        )
    if len(lost.others) > 1:
        said.append(tr("This ends the games of {names}.", names=and_list(map(shown, lost.others))))
    elif lost.others:
        said.append(tr("This ends the game of {names}.", names=shown(lost.others[0])))
    if lost.not_waited_for:
        names = and_list(map(shown, lost.not_waited_for))
        said.append(tr("The round will be decided without waiting for {names}.", names=names))
    if lost.match and lost.finisher:
        name, score = shown(lost.finisher), score_line(lost.match)
        said.append(
            tr(
                "You leave the match at {score}. {name} can still finish it.",
                score=score,
                name=name,
            )
        )
    elif lost.match:
        said.append(tr("The match will end unfinished, at {score}.", score=score_line(lost.match)))
    if lost.wins:
        said.append(
            trn(
                "Your {n} win will leave the tally.",
                "Your {n} wins will leave the tally.",
                lost.wins,
            )
        )
    return " ".join(said)
