"""What the analysis board says of the move that it shows."""

from functools import lru_cache
from typing import Any

from pygame_rules.app.board import captions
from pygame_rules.app.board.state import Outcome
from pygame_rules.app.screens.analysis.state import Analysis
from pygame_rules.core.coach import Reason
from pygame_rules.core.language import _, isolated, ngettext
from pygame_rules.core.phrases import either, with_commas
from pygame_rules.core.players import labels
from pygame_rules.record import summary
from pygame_rules.record.reasons import ending_in_words, for_move, for_shortfall, for_verdict
from pygame_rules.record.review import Review
from pygame_rules.record.tree import main_path
from pygame_rules.record.verdicts import decided_here, lost_anyway, prospect_in_words, verdict_in_words
from pygame_rules.svg.game_ui import Scene

#: A sentence lists at most so many moves.
MOST_LISTED = 6


def title(analysis: Analysis) -> str:
    words = {"review": _("Review of {game}"), "explore": _("Exploring {game}")}.get(analysis.purpose)
    return words.format(game=analysis.record.game.title) if words else summary.title(analysis.record)


def seats_meant(analysis: Analysis) -> tuple[int, ...]:
    """Whose colours go with the headline."""
    shown = analysis.board.shown
    if analysis.mode == "overview" and analysis.moments:
        return ()
    return (
        summary.foremost(shown)
        if _tells_standing(analysis) or analysis.is_asking
        else (shown.position.last_mover,)
    )


def _tells_standing(analysis: Analysis) -> bool:
    """Whether the headline says how the game stands, and not who has just moved."""
    board = analysis.board
    lesson_is_over = analysis.purpose == "lesson" and board.shown.position.over and not analysis.guess
    is_aiming = board.cursor.chosen and analysis.controls.can_move
    return lesson_is_over or is_aiming or not board.path or analysis.mode == "overview"


def headline(analysis: Analysis, scene: Scene[Any, Any]) -> str:
    board = analysis.board
    if analysis.purpose == "read" and analysis.guess and not analysis.guess.counts_as:
        # The guess may well be a good move.
        return _("Not the author's move")
    if analysis.guess and analysis.guess.right and not analysis.guess_earns_praise:
        return _("The best defence")
    if analysis.guess:
        return {None: _("Checking…"), True: _("That's it!"), False: _("Not that one")}[analysis.guess.right]
    if analysis.mode == "improving":
        return _("Find the best move")
    if analysis.mode == "overview" and (count := len(analysis.moments)):
        words = ngettext("{count} moment to learn from", "{count} moments to learn from", count)
        return words.format(count=count)
    if analysis.is_asking:
        # Translators: It is the reader's turn to try a move.
        return _("Your move") if analysis.purpose == "lesson" else _("Find the move")
    if _tells_standing(analysis):
        return summary.headline(board.shown, analysis.you)
    # Translators: {move} is the move's number, and {name} is who played it.
    moved = _("Move {move}: {name}").format(
        move=len(board.path), name=scene.names[scene.position.last_mover - 1]
    )
    return f"{moved} {isolated(board.node.note.judgement)}".strip()


def caption(analysis: Analysis, scene: Scene[Any, Any], outcome: Outcome) -> str:
    shown = analysis.board.shown
    # An author's words stay in view while the move plays out, and while the reader looks for the next.
    has_comment = analysis.board.node.note.comment and analysis.purpose != "write"
    if has_comment and not isinstance(outcome, Exception) and not scene.spotlight and scene.picked is None:
        return at_rest(analysis, scene)
    return (
        captions.pointed_at(shown, scene, outcome)
        or captions.preview(shown, scene)
        or at_rest(analysis, scene)
    )


def at_rest(analysis: Analysis, scene: Scene[Any, Any]) -> str:
    """What is said while nothing is pointed at."""
    board, guess, note = analysis.board, analysis.guess, analysis.board.node.note
    if analysis.mode == "marking":
        return _("Pick a place twice to ring it, or two places for an arrow. Do it again to take that away.")
    if analysis.mode == "improving":
        if not guess:
            return _moment(analysis)
        verdicts = {
            True: _("Yes! No clearly better move was found."),
            False: _("A move was found that looks better."),
        }
        lost = lost_anyway(analysis.judgement) if analysis.judgement and analysis.record.players > 1 else ""
        return (
            "" if guess.right is None else f"{_with_reason(verdicts[guess.right], analysis)} {lost}".strip()
        )
    if analysis.purpose == "write":
        how = _("Play a move to add it. Step back and play another for a side line.")
        return _question_for_writer(analysis) or how
    if guess and guess.counts_as not in ("", guess.move) and analysis.purpose == "read":
        words = (
            # Translators: {move} is a move as it is written, such as b3e.
            _("That is as good as the author's move ({move}).")
            if guess.right
            else _("That is much like another move ({move}).")
        )
        name = captions.move_name(board.record.line(board.path[:-1]), guess.counts_as, analysis.you)
        return f"{words.format(move=name)} {note.comment}".strip()
    if analysis.review and (words := _reviewed(analysis, analysis.review)):
        return words
    if analysis.purpose == "explore" and board.line == analysis.record.moves:
        return _("Move for any player, and step back to try another line. The game stays as it was.")
    if note.comment or not board.path:
        return note.comment
    if analysis.is_wrong:
        return f"{_why_guess_is_wrong(analysis)} {board.record.tree.at(board.path[:-1]).note.comment}".strip()
    return captions.last_move(board.shown, scene)


def _why_guess_is_wrong(analysis: Analysis) -> str:
    """Compare a wrong guess with the weakest right answer."""
    guessed, node = analysis.board.shown.position, analysis.record.tree.at(analysis.board.path[:-1])
    seat, before = guessed.last_mover, analysis.board.shown.positions[-2]
    answers = [before.play(node.variations[index].move) for index in node.answers()]
    points = min(answer.scores[seat - 1] for answer in answers) - guessed.scores[seat - 1]
    lead = min(answer.lead(seat) for answer in answers) - guessed.lead(seat)
    if points > 0:
        words = ngettext(
            "The answer scores {count} point more.", "The answer scores {count} points more.", points
        )
        return words.format(count=points)
    return _("The answer leaves rivals with less.") if lead > 0 else _("That is not what is asked.")


def _moment(analysis: Analysis) -> str:
    found = analysis.judgement
    if not found:
        return ""
    number = analysis.move_in_question
    name = captions.move_name(analysis.record.at(number - 1), found.played.move, analysis.you)
    played = _("Move {number} ({move}) is in the ring.").format(number=number, move=name)
    return f"{played} {verdict_in_words(found, analysis.record.players == 1)}"


def _question_for_writer(analysis: Analysis) -> str:
    """Which moves count, if the move shown is one of a question's, or a question comes next."""
    if (asked := analysis.written_question) is None:
        return ""
    path, node = analysis.board.path, analysis.record.tree.at(asked)
    if equals := analysis.unaccepted_good_moves:
        words = _(
            "Readers would be told that {moves} is wrong, but it is proven to do as well as your answer."
        )
        return words.format(
            moves=with_commas([*equals[:MOST_LISTED], "…"]) if equals[MOST_LISTED:] else either(equals)
        )
    if path == asked:
        words = _(
            "Write the question here. Readers must find {moves}. "
            "To accept another move, play it and press the ! button."
        )
    elif path[-1] in node.answers():
        words = _("Readers must find {moves}. Write the question on the move before.")
    else:
        words = _(
            "Readers are told that this move is wrong, and must find {moves}. "
            "Mark it with ! to accept it too."
        )
    return words.format(moves=either(node.variations[index].move for index in node.answers()))


def _reviewed(analysis: Analysis, review: Review) -> str:
    path, alone = analysis.board.path, analysis.record.players == 1
    if analysis.mode == "overview":
        return conclusion(analysis, review)
    if review.next_to_judge is not None and not (any(path) or review.at(path)):
        return conclusion(analysis, review)
    if analysis.mode == "refuting" and (found := analysis.judgement):
        bad, name = (
            review.record.at(analysis.refuted),
            labels(review.record.seats, analysis.you)[found.seat - 1],
        )
        ending = ending_in_words([bad.position, bad.replay(found.played.line).position], found, name)
        return " ".join([_("The line after move {number}.").format(number=analysis.refuted), ending]).strip()
    if found := review.at(path):
        if len(path) == analysis.weakest_move:
            return _with_reason(
                _("Not a clear mistake, but this move seems to have cost the most."), analysis
            )
        words = verdict_in_words(found, alone)
        return _with_reason(
            f"{words} {decided_here(found)}" if len(path) == review.decided_by else words, analysis
        )
    replaced = None if any(path[:-1]) else review.at(main_path(len(path)))
    if replaced and replaced.best.move == analysis.board.node.move:
        is_last = len(path) == analysis.record.position.length
        prospect = "" if is_last else prospect_in_words(replaced.best, alone)
        praise = _("Perhaps a little better.") if replaced.verdict == "good" else _("The better move.")
        return f"{_with_reason(praise, analysis)} {prospect}".strip()
    return ""


def _with_reason(words: str, analysis: Analysis) -> str:
    reason = reason_shown(analysis)
    return f"{words} {reason.words}" if reason else words


def conclusion(analysis: Analysis, review: Review) -> str:
    """How far the review has got, or which move decided the game."""
    record = review.record
    if review.next_to_judge is not None:
        done, total = review.progress
        return _("Reviewing: {done} of {total} moves").format(done=done, total=total)
    if weakest := analysis.weakest_move:
        last = record.position.last_mover
        if record.game.favours_last_mover and last in record.winners and last != record.seat_of(weakest - 1):
            words = _(
                "No clear mistake: {name} had the great advantage of placing last. Look at move {number}."
            )
        else:
            words = _("No clear mistake explains the loss. Look at move {number} again.")
        return words.format(number=weakest, name=record.labels[last - 1])
    if analysis.you and record.winners == (analysis.you,) and (well := review.move_to_praise(analysis.you)):
        again = _("One move is worth another look.")
        praise = _("Well done at move {number}: no better move was found.").format(number=well)
        return f"{praise} {again}" if analysis.moments else praise
    if analysis.moments and review.decided_by not in analysis.moments:
        return _("Can you do better the second time?")
    if not ((number := review.decided_by) and (found := review.at(main_path(number)))):
        return _("No mistake of yours was found.") if review.bad_moves else _("No mistake was found.")
    if found.seat == analysis.you:
        words = (
            # Translators: {move} is the move's number.
            _("Your move {move} decided the game.")
            if found.proven
            else _("Your move {move} seems to have decided the game.")
        )
    else:
        words = (
            _("Move {move}, by {name}, decided the game.")
            if found.proven
            else _("Move {move}, by {name}, seems to have decided the game.")
        )
    return words.format(move=number, name=record.labels[found.seat - 1])


def reason_shown(analysis: Analysis) -> Reason | None:
    review, path = analysis.review, analysis.board.path
    if analysis.guess:
        return analysis.guess.reason
    if not (review and analysis.mode == "browsing" and path) or any(path[:-1]):
        return None
    return _of_move(review, len(path), analysis.board.node.move, analysis.you, analysis.weakest_move)


@lru_cache(maxsize=1)
def _of_move(review: Review, number: int, move: str, you: int | None, weakest: int | None) -> Reason | None:
    """The reason for `move`, if `move` is the game's move of this number or the review's better move."""
    record, names = review.record, labels(review.record.seats, you)
    if not (found := review.at(main_path(number))):
        return None
    if move == found.played.move:
        # The weakest move's verdict is "good", which would get it praise.
        why = for_shortfall if number == weakest else for_verdict
        return why(record, number - 1, found, names)
    return for_move(record, number - 1, move, names) if move == found.best.move else None
