"""What a game's screen says: whose turn it is, and what just happened or would happen."""

from typing import Any

from pygame_rules.app import link_play, wording
from pygame_rules.app.cursor import Outcome
from pygame_rules.app.link_play import Local, Turn
from pygame_rules.app.session import (
    LookingBack,
    Paused,
    Playing,
    Session,
    WaitingForComputer,
    WaitingForFriend,
    WaitingForHint,
    Watching,
)
from pygame_rules.app.state import App
from pygame_rules.app.storage.progress import daily_number
from pygame_rules.core.phrases import listed
from pygame_rules.core.players import labels
from pygame_rules.errors import IllegalMoveError
from pygame_rules.record import series, summary
from pygame_rules.record.record import Record
from pygame_rules.svg.game_ui import Scene


def title(record: Record, local: Local) -> str:
    if day := local.day:
        return wording.DAILY_TITLE.format(number=daily_number(day))
    return summary.title(record)


def by_eye(app: App, record: Record) -> bool:
    """Whether the game is played without the aids that a real table lacks."""
    return bool(record.game.ui().aids_label) and not app.storage.settings.is_on("aids")


def announcement(app: App, session: Session) -> str:
    """For screen readers: every move since a person's last, since a computer may answer at once."""
    record, you = session.shown, session.you
    telling, count = record.position.over or not by_eye(app, record), len(record.moves)
    first = count
    while first > 1 and record.people and record.seat_of(first - 1) not in record.people:
        first -= 1
    recent = range(
        max(record.given + 1, count if isinstance(session.mode, LookingBack) else first), count + 1
    )
    moves = [summary.last_move(record.at(move) if move < count else record, you, telling) for move in recent]
    standing = (
        turn_in_words(record, session.turn, you)
        if record is session.record
        else summary.headline(record, you)
    )
    return " ".join([*moves, *([summary.score_line(record, you)] if telling else []), standing])


def turn_in_words(record: Record, turn: Turn, you: int | None) -> str:
    """How a game stands for this device."""
    actor = link_play.to_act(record)
    if turn is Turn.NOT_SENT:
        return wording.NOT_SENT
    if turn is Turn.THEIRS and actor:
        return wording.WAITING_FOR.format(name=record.labels[actor - 1])
    return summary.headline(record, you)


def headline(session: Session, scene: Scene[Any, Any]) -> str:
    record, mode = session.record, session.mode
    if scene.frame:
        return wording.MOVED.format(name=scene.names[scene.position.last_mover - 1])
    if isinstance(mode, LookingBack):
        return wording.MOVE_OF.format(move=mode.move, moves=len(record.moves))
    if isinstance(mode, WaitingForComputer) and record.to_move:
        return wording.IS_THINKING.format(name=scene.names[record.to_move - 1])
    return turn_in_words(
        record, session.turn if isinstance(mode, WaitingForFriend) else Turn.NOBODYS, session.you
    )


def pointed_at(record: Record, scene: Scene[Any, Any], outcome: Outcome) -> str:
    """What any board says of a move that plays out, of one that is refused, or of a point."""
    ui = record.game.ui()
    if scene.frame:
        return ui.commentary(scene) or (record.game.narrator.effect(scene.position) if scene.aids else "")
    return (
        wording.NOT_THERE.format(problem=outcome)
        if isinstance(outcome, IllegalMoveError)
        else ui.explain(scene)
    )


def preview(record: Record, scene: Scene[Any, Any]) -> str:
    """What the aimed move would do."""
    if not (after := scene.outcome):
        return ""
    gains = summary.gains(scene.position, after, scene.names)
    change = wording.GAINS.format(gains=gains) if gains else wording.NO_GAINS
    return f"{record.game.narrator.effect(after)} {change}".strip()


def caption(app: App, session: Session, scene: Scene[Any, Any], outcome: Outcome) -> str:
    record, mode = session.shown, session.mode
    if (words := pointed_at(record, scene, outcome)) or scene.frame:
        return words
    if app.puzzle or isinstance(mode, WaitingForHint):
        return wording.THINKING
    if outcome and not isinstance(outcome, IllegalMoveError):
        if isinstance(mode, Playing) and outcome.move == mode.hint:
            return wording.HINT.format(reason=mode.reason or preview(record, scene))
        coaching = is_new_here(app, session) and app.device.touch and session.cursor.chosen
        return f"{preview(record, scene)} {record.game.ui().after_tap if coaching else ''}".strip()
    if isinstance(mode, Watching | LookingBack):
        # There is no move list in an embed, so this is where its reader finds the notation.
        return _deed(record, scene) if not app.embed else _for_reader(record, scene)
    return result(record, session.you) if record.position.over else _standing_by(app, session, scene)


def _for_reader(record: Record, scene: Scene[Any, Any]) -> str:
    return summary.score_line(record) if record.position.over else summary.last_move(record, None, scene.aids)


def _deed(record: Record, scene: Scene[Any, Any]) -> str:
    if len(record.moves) == record.given:
        return record.puzzle.goal if record.puzzle else ""
    name = scene.names[record.position.last_mover - 1]
    return record.game.narrator.deed(record.position, name) if scene.aids else ""


def _standing_by(app: App, session: Session, scene: Scene[Any, Any]) -> str:
    record, mode, ui = session.record, session.mode, session.record.game.ui()
    told = _deed(record, scene)
    if isinstance(mode, WaitingForFriend):
        name = record.labels[(link_play.to_act(record) or 1) - 1]
        return (wording.SEND_IT if session.turn is Turn.NOT_SENT else wording.OPEN_REPLY_WHEN).format(
            name=name
        )
    if isinstance(mode, Paused):
        return f"{told} {wording.PAUSED}".strip()
    if not session.open_to_moves or (record.given and len(record.moves) == record.given):
        return told
    if is_new_here(app, session):
        return ui.reminder(record.position) or ui.instruction(record.position, app.device.touch)
    return ui.reminder(record.position) or told


def is_new_here(app: App, session: Session) -> bool:
    """Whether whoever is to move has not moved yet, and may not know how."""
    record = session.record
    first_turn = len(record.moves) - record.given < record.players
    return first_turn and not (session.you and app.storage.progress.knows(record.game.name))


def result(record: Record, you: int | None) -> str:
    """By what a game was won. In a series' last round that is told of the round, under the series' winner."""
    if special := record.game.narrator.score_line(record.position):
        return special
    best, *others = sorted(record.scores, reverse=True)
    words = (
        wording.BY_POINTS.format(count=best - others[0])
        if best > others[0]
        else wording.LEVEL_ON.format(count=best)
    )
    if record.given:
        # A puzzle's headline says only whether it is solved.
        return f"{summary.victory(record, record.winners, 'game', you).rstrip('!')}. {words}"
    if record.series and not series.has_next_round(record):
        names = listed(labels(record.seats, you)[seat - 1] for seat in record.winners)
        return f"{wording.LAST_ROUND.format(names=names)} {words}"
    return words


def message(record: Record) -> str:
    """What goes with a link: who is to move, in what game."""
    about = {"game": summary.title(record), "players": listed(record.labels)}
    if record.to_move and (actor := link_play.to_act(record)):
        return wording.MESSAGE_MOVE.format(name=record.labels[actor - 1], move=len(record.moves) + 1, **about)
    ending = wording.MESSAGE_RESULT.format(result=summary.headline(record).rstrip("!"), **about)
    actor = link_play.to_act(record)
    return f"{ending} {wording.MESSAGE_NEXT_ROUND.format(name=record.labels[actor - 1])}" if actor else ending
