"""A session's one transition function. An event that doesn't fit the mode leaves the session as it is."""

from dataclasses import replace

from pygame_rules.app import wording
from pygame_rules.app.cursor import aimed_at, meaning_of, outcome_of, steered
from pygame_rules.app.device import Environment
from pygame_rules.app.events import board
from pygame_rules.app.events.results import ComputerMoved, HintFound, TaskFailed
from pygame_rules.app.link_play import own_seats
from pygame_rules.app.playback import play_out
from pygame_rules.app.session import (
    Finished,
    LookingBack,
    Paused,
    Playing,
    PlayingOut,
    Session,
    WaitingForComputer,
    WaitingForHint,
    Watching,
    at_rest,
)
from pygame_rules.core.position import Position
from pygame_rules.errors import IllegalMoveError
from pygame_rules.record.record import Record

SessionEvent = board.BoardEvent | ComputerMoved | HintFound | TaskFailed
#: Milliseconds for which auto-play rests on each position.
REST = 700


def transition(session: Session, event: SessionEvent, environment: Environment) -> Session:
    """Return the session after an event, or raise a `GameError` that says why it was refused."""
    if not isinstance(event, board.Tick | board.Hover | board.Spotlight | ComputerMoved | HintFound):
        session = _skip_playback(session)
    mode, record, seed = session.mode, session.record, environment.seed
    match mode, event:
        case _, board.Key(key):
            nothing_to_aim = isinstance(mode, LookingBack | Watching | Finished)
            return transition(session, meaning_of(key, nothing_to_aim), environment)
        case _, board.Tick():
            return _pass_time(session, environment)
        case _, board.Step(1):
            return _step_forward(session, environment, next_step=None)
        case _, board.Step(by):
            return look_at(session, len(session.shown.moves) + by)
        case _, board.View(move):
            return look_at(session, move)
        case _, board.AutoPlay():
            return _auto_play(session, environment.clock.now)
        case Finished(), board.Explain(at):
            return replace(session, mode=Finished(art=False), cursor=session.cursor._replace(pointer=at))
        case _, _ if isinstance(event, board.Pointing):
            pointed = _point(session, event, environment)
            return (
                transition(pointed, board.Confirm(), environment)
                if isinstance(event, board.Click)
                else pointed
            )
        case Playing() | WaitingForHint(), board.Confirm():
            outcome = outcome_of(record, session.cursor)
            return (
                _advance(session, record.replay([outcome.move]), environment)
                if isinstance(outcome, Position)
                else session
            )
        case _, board.Typed(text):
            return _advance(session, _typed(session, text), environment)
        case Playing(), board.AskHint():
            return replace(session, mode=WaitingForHint(seed), local=session.local._replace(helped=True))
        case WaitingForHint(), HintFound(asked, move, reason) if asked == record:
            return replace(session, mode=Playing(move, reason), cursor=aimed_at(record, move))
        case WaitingForComputer(), ComputerMoved(asked, move) if asked == record:
            # The cursor stays, so that a tap made while the computer thought isn't lost.
            return replace(_advance(session, record.replay([move]), environment), cursor=session.cursor)
        case WaitingForComputer() | WaitingForHint(), board.Pause() | TaskFailed():
            return replace(session, mode=at_rest(record, session.local, None).mode)
        case Paused(), board.Resume():
            return replace(session, mode=WaitingForComputer(seed))
        case Finished(art), board.ToggleArt():
            return replace(session, mode=Finished(not art))
        case _, board.Undo():
            return _undo(session)
        case _, board.Retry():
            while session.undo_target is not None:
                session = _undo(session)
            return session
        case _, board.Redo() if session.undone:
            return _redo(session, seed)
    return session


def playing_out(session: Session, environment: Environment) -> Session:
    playback = play_out(session.record, environment)
    return replace(session, mode=PlayingOut(playback, session.resting)) if playback else session


def look_at(session: Session, move: int) -> Session:
    """Show the game after so many moves, without changing it."""
    move = max(move, session.record.given)
    mode = LookingBack(move, session.resting) if move < len(session.record.moves) else session.resting
    return replace(session, mode=mode, cursor=session.cursor._replace(pointer=None))


def _skip_playback(session: Session) -> Session:
    """Whatever a person does ends the showing of a move, and then takes effect."""
    match session.mode:
        case PlayingOut(_, then):
            return replace(session, mode=then)
        case LookingBack(playback=playback) if playback:
            return replace(session, mode=replace(session.mode, playback=None))
    return session


def _pass_time(session: Session, environment: Environment) -> Session:
    mode, now = session.mode, environment.clock.now
    if not isinstance(mode, PlayingOut | LookingBack):
        return session
    if mode.playback and now < mode.playback.ends:
        return session
    if mode.playback and (playback := mode.playback.at(now)):
        return replace(session, mode=replace(mode, playback=playback))
    if isinstance(mode, PlayingOut) or mode.next_step is None:
        return _skip_playback(session)
    if mode.playback:
        return replace(session, mode=LookingBack(mode.move, mode.then, next_step=now + REST))
    return _step_forward(session, environment, now + 2 * REST) if now >= mode.next_step else session


def _step_forward(session: Session, environment: Environment, next_step: int | None) -> Session:
    if not isinstance(session.mode, LookingBack):
        return session
    session = look_at(session, session.mode.move + 1)
    if not isinstance(session.mode, LookingBack):
        return playing_out(session, environment)
    playback = play_out(session.shown, environment)
    return replace(session, mode=replace(session.mode, playback=playback, next_step=next_step))


def _auto_play(session: Session, now: int) -> Session:
    session = session if isinstance(session.mode, LookingBack) else look_at(session, 0)
    if not isinstance(mode := session.mode, LookingBack):
        return session
    return replace(session, mode=replace(mode, next_step=now + REST // 2 if mode.next_step is None else None))


def _point(session: Session, event: board.Pointing, environment: Environment) -> Session:
    record, mode = session.record, session.mode
    aiming = session.open_to_moves or (
        isinstance(mode, WaitingForComputer | PlayingOut) and _expects_computer(session)
    )
    cursor = steered(session.cursor, event, record.game.ui(), session.scene(environment.device, aiming))
    if isinstance(mode, Playing) and mode.hint:
        if isinstance(event, board.Cancel):
            mode = Playing()
        elif isinstance(event, board.Hover) and not outcome_of(record, cursor):
            cursor = aimed_at(record, mode.hint)
    return replace(session, mode=mode, cursor=cursor)


def _expects_computer(session: Session) -> bool:
    return isinstance(session.resting, WaitingForComputer)


def _typed(session: Session, text: str) -> Record:
    """The game after typed moves, all of which must be for seats that are played here."""
    record = session.record
    if isinstance(session.mode, LookingBack):
        raise IllegalMoveError(wording.LOOKING_BACK)
    after = record.play(text)
    for number in range(len(record.moves), len(after.moves)):
        if (seat := record.seat_of(number)) not in own_seats(record, session.local):
            problem = wording.NOT_YOUR_TURN if number == len(record.moves) else wording.NOT_YOUR_MOVE
            raise IllegalMoveError(problem.format(move=after.moves[number], name=record.labels[seat - 1]))
    return after


def _advance(session: Session, record: Record, environment: Environment) -> Session:
    """Go on to a later state of the game."""
    local, moves = session.local, record.moves[len(session.record.moves) :]
    if not moves:
        return session
    if session.open_to_moves:
        local = local._replace(guessed=False)
    if record.given and local.shared == record.given:
        # Someone else's puzzle becomes a game of its own at the first move.
        record, local = record.forked(environment.rng()), local._replace(shared=0)
    undone = session.undone[len(moves) :] if session.undone[: len(moves)] == moves else ()
    return playing_out(replace(at_rest(record, local, environment.seed), undone=undone), environment)


def _undo(session: Session) -> Session:
    if (target := session.undo_target) is None:
        return session
    earlier = at_rest(session.record.at(target), session.local._replace(helped=True), None)
    return replace(earlier, undone=session.record.moves[target:] + session.undone)


def _redo(session: Session, seed: int) -> Session:
    """Replay what one undo took back: a move, and the computers' answers to it."""
    record, undone = session.record.replay(session.undone[:1]), session.undone[1:]
    while undone and record.people and record.to_move not in record.people:
        record, undone = record.replay(undone[:1]), undone[1:]
    return replace(at_rest(record, session.local, seed if record.people else None), undone=undone)
