"""Analysis of Turning Points, checked against plain searches of the real rules."""

import pytest

from pygame_rules import new, puzzle
from pygame_rules.core.analysis import TIE, Candidate, Judgement, outcome
from pygame_rules.core.data import from_disk
from pygame_rules.core.position import leads_of
from pygame_rules.core.search import finish
from pygame_rules.games.turning_points.ai.analysis.solo import SoloAnalyst
from pygame_rules.games.turning_points.ai.analysis.two_player import CANDIDATES, SAVING_LOOKUPS
from pygame_rules.games.turning_points.ai.deepening import Deepening
from pygame_rules.games.turning_points.ai.fast_board import move_of
from pygame_rules.record.analysis import analyse, best_moves
from pygame_rules.record.review import judge, review
from tests.games.self_play import exact_margins, judged_move, legal_moves, played, with_empties

TP = "turning-points"


def sign(number):
    return (number > 0) - (number < 0)


@pytest.mark.parametrize(
    ("options", "empties", "seed"),
    [
        *(({}, empties, empties) for empties in range(1, 7)),
        ({"size": 2}, 4, 1),
        ({"size": 6}, 5, 2),
        ({"grid": "hexagon", "size": 2}, 5, 3),
    ],
    ids=str,
)
def test_two_player_endings_are_exact(options, empties, seed):
    record = with_empties(new(TP, seed=seed, **options), empties, seed)
    margins, seat = exact_margins(record.position), record.to_move
    top = sorted(margins.values(), reverse=True)[:3]
    found = analyse(record)["moves"]
    assert [(move["margin"], margins[move["move"]], move["proven"]) for move in found] == [
        (margin, margin, True) for margin in top
    ]
    for move in found:
        end = record.play(move["move"], *move["line"])
        assert end.winners
        assert leads_of(end.scores)[seat - 1] == move["margin"]
    for move, margin in margins.items():
        judged = judged_move(record, move)
        verdict = "blunder" if sign(margin) < sign(top[0]) else "mistake" if margin < top[0] else "good"
        assert (judged.verdict, judged.proven, judged.played.margin) == (verdict, True, margin)
        assert margins[judged.best.move] == judged.best.margin == top[0]
        assert judged.played.leads[2 - seat] == -margin


def test_the_last_nine_moves_of_the_default_game_are_proven_and_agree_with_each_other():
    moves = review(played(new(TP, seed=2), "medium"))["moves"]
    assert [move["proven"] for move in moves[:6] + moves[7:]] == [False] * 6 + [True] * 9
    assert [move["best_margin"] for move in moves[8:]] == [-move["margin"] for move in moves[7:-1]]


def test_a_move_that_only_a_shallow_search_dislikes_is_not_marked():
    record = new(TP, start=1).play("c1n b4s d1n a4s b1e a3e")
    assert finish(record.game.analyst(record.position, from_disk).judge("d2w")).verdict == "good"


@pytest.mark.parametrize(
    ("players", "moves"),
    [
        (2, "d1n b4s c1n a4s b1e"),
        (4, "e1e c1e d4e c5w a2n d1e b5s c4e e2e d5e d2n a4w e3e d3n e4n"),
        (5, "d1s a2se c2ne a3sw c1n d3se"),
    ],
)
def test_an_estimate_marks_the_move_that_gives_most_away(players, moves):
    record = new(TP, players=players, start=1).play(moves)
    gift = min(
        legal_moves(record.position), key=lambda move: leads_of(record.play(move).scores)[record.to_move - 1]
    )
    judged = judged_move(record, gift)
    assert (judged.verdict != "good", judged.proven, judged.best.proven) == (True, False, False)


@pytest.mark.parametrize(("moves", "move"), [("a3ne c3nw a1ne b1s", "c1sw"), ("c3s b3se a2nw b1sw", "b2s")])
def test_a_sound_move_is_not_marked_because_one_line_of_play_goes_badly(moves, move):
    assert judged_move(new(TP, players=3, start=1).play(moves), move).verdict == "good"


@pytest.mark.parametrize(
    ("moves", "move"), [("c3s b3sw a1n c2se c1s", "a2n"), ("a3ne b2sw a1ne b1se b3sw", "a2se")]
)
def test_a_move_is_not_marked_if_it_is_the_best_against_rivals_who_play_for_the_win(moves, move):
    record = new(TP, players=3, start=1).play(moves)
    assert mean_leads(record.position)[2] - mean_leads(record.position.play(move))[2] >= 1
    assert judged_move(record, move).verdict == "good"


def mean_leads(board):
    """Max-n: each seat takes its best mean lead, and picks at random among equal moves."""
    if board.over:
        return leads_of(board.scores)
    outcomes = [mean_leads(board.play(move)) for move in legal_moves(board)]
    most = max(outcome[board.to_move - 1] for outcome in outcomes)
    best = [outcome for outcome in outcomes if outcome[board.to_move - 1] == most]
    return [sum(column) / len(best) for column in zip(*best, strict=True)]


@pytest.mark.parametrize("empties", [1, 2, 3])
@pytest.mark.parametrize("players", [3, 4, 6])
def test_with_more_players_an_ending_is_searched_in_full_but_only_the_last_move_is_proven(players, empties):
    record = with_empties(new(TP, players=players, seed=players), empties, empties)
    found = finish(best_moves(record, from_disk))
    assert found[0].margin == pytest.approx(mean_leads(record.position)[record.to_move - 1], abs=0.051)
    for candidate in found:
        assert candidate.leads == pytest.approx(mean_leads(record.position.play(candidate.move)), abs=0.051)
        assert candidate.proven == (empties == 1)


@pytest.mark.parametrize("empties", [9, 14])
def test_play_outs_expect_a_seat_that_is_far_ahead_to_win(empties):
    cells = new(TP, players=4, seed=1).position.grid.cells[: 25 - empties]
    record = new(TP, players=4, seed=1).set_up([cell + "n" for cell in cells], to_move=1)
    leads = finish(best_moves(record, from_disk))[0].leads
    assert 1 < leads[2] < 25 - empties
    assert max(leads[:2] + leads[3:]) == -leads[2]


def solo_moves(board):
    sides = [side for colour, side in enumerate("nesw") if board.supply(colour)]
    return [f"{move}:{side}" for move in legal_moves(board) for side in sides]


def solo_margin(board):
    if board.over:
        return 1 if board.winners else board.scores[0] - 16
    return max(solo_margin(board.play(move)) for move in solo_moves(board))


@pytest.mark.parametrize(("level", "seed"), [("easy", 1), ("easy", 2), ("medium", 3)])
def test_a_solo_ending_is_exact(level, seed):
    record = puzzle(level, seed=seed)
    margins = {move: solo_margin(record.position.play(move)) for move in solo_moves(record.position)}
    for move, margin in margins.items():
        judged = judged_move(record, move)
        assert (judged.verdict, judged.proven) == ("good" if margin == 1 else "blunder", True)
        assert judged.played.margin == solo_margin(record.play(move, *judged.played.line).position) == margin
    found = analyse(record)["moves"]
    assert [move["margin"] for move in found] == [margins[move["move"]] for move in found]
    assert record.play(found[0]["move"], *found[0]["line"]).solved


def test_solo_names_the_move_after_which_it_could_not_be_solved():
    record = puzzle("medium", seed=3)
    record = record.play(analyse(record)["moves"][0]["move"])
    record = record.play(
        min(solo_moves(record.position), key=lambda move: solo_margin(record.position.play(move)))
    )
    reviewed = review(record.play(solo_moves(record.position)[0]))
    assert [move["verdict"] for move in reviewed["moves"][:15]] == ["good"] * 14 + ["blunder"]
    assert reviewed["decided"] == 15


def test_a_solo_move_is_no_blunder_if_a_later_position_can_still_be_solved():
    record = puzzle("medium", seed=5)
    alone = finish(SoloAnalyst(record.positions[4], from_disk).judge(record.moves[4]))
    assert (alone.verdict, alone.proven) == ("blunder", False)
    in_the_game = finish(judge(record, 4, from_disk))
    assert (in_the_game.verdict, in_the_game.proven) == ("good", True)


def test_where_a_tie_was_lost_any_move_that_holds_it_is_good():
    record = new(TP, start=1).play("c1n d4w b1n b4s d1n c4w")
    known = Judgement(
        1, "blunder", False, Candidate("c3w", -1, False, (), ()), Candidate("", 0, False, (), ())
    )
    found = finish(record.game.analyst(record.position, from_disk).judge_instead("a4e", known))
    assert (found.verdict, found.played.move, outcome(found.played.margin)) == ("good", "a4e", TIE)


def test_a_guess_that_the_search_has_refuted_is_not_offered_when_the_budget_ends():
    root = Deepening(new(TP, start=1).play("a2n b4s c1e d4w d1e").position, from_disk)
    losing = move_of(root.grid, "c4w")
    assert finish(root.saving_move(root.moves[:CANDIDATES], losing, SAVING_LOOKUPS)) not in (losing, None)
