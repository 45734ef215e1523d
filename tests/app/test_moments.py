"""A review leads with the move that lost, reaches every moment, and shows why."""

from pygame_rules import from_code, new, puzzle
from pygame_rules.core.data import from_disk
from pygame_rules.core.search import finish
from pygame_rules.record.review import Review, judge
from pygame_rules.record.verdicts import verdict_in_words
from tests.harness import link
from tests.tab import Tab

AGAINST = {"size": 3, "start": 1, "seed": 1, "computers": {2: "easy"}}


def random_game(seed):
    record = new("turning-points", **AGAINST)
    while record.to_move:
        moves = record.position.legal_moves()
        record = record.play(moves[seed * 7919 % len(moves)])
    return record


def review_of(record):
    return Review(
        record, tuple(finish(judge(record, index, from_disk)) for index in range(len(record.moves)))
    )


REVIEWS = [review_of(random_game(seed)) for seed in range(1, 25)]
LOST = next(one for one in REVIEWS if one.record.winners == (2,) and len(one.moments(1)) > 1)
WON = next(one for one in REVIEWS if one.record.winners == (1,) and one.moments(1))


def opened(review):
    return Tab.at_one_screen(review.record, reduced_motion=True).press("Review").rest()


def test_the_move_that_lost_comes_first_and_every_moment_is_reached():
    tab, reached = opened(LOST).press("Start"), []
    while True:
        reached.append(tab.screen.move_in_question)
        if not tab.press("Show the answer").reloaded().rest().offers("Next moment"):
            break
        tab.press("Next moment")
    assert reached == LOST.moments(1)
    assert reached[0] == LOST.learn_from(1)


def test_a_moment_that_is_found_after_a_later_one_was_tried_is_still_offered():
    last = max(LOST.moments(1))
    tab = opened(LOST).send("try-moment", number=last)
    assert tab.screen.next_moment in set(LOST.moments(1)) - {last}


def test_a_winner_gets_one_moment_and_one_thing_done_well():
    tab = opened(WON)
    assert tab.headline == "1 moment to learn from"
    assert tab.words("move-list").count("blunder") + tab.words("move-list").count("mistake") == 1
    well = WON.judgements[WON.move_to_praise(1) - 1]
    assert f"Well done at move {WON.move_to_praise(1)}" in tab.caption
    assert (well.seat, well.played.margin) == (1, well.best.margin)


def test_a_mistake_in_a_lost_game_says_that_it_was_lost():
    mistakes = [one for review in REVIEWS for one in review.judgements if one.verdict == "mistake"]
    assert {found.best.margin < 0 for found in mistakes} == {True, False}
    for found in mistakes:
        assert ("lost" in verdict_in_words(found, False)) == (found.best.margin < 0)


def test_the_refutation_of_a_blunder_is_played_to_the_end_that_it_names():
    number = min(LOST.moments(1))
    tab = opened(LOST).send("show-move", move=number).press("Show why").rest()
    found, shown = LOST.judgements[number - 1], tab.screen.board.shown
    assert shown.moves == (*LOST.record.moves[:number], *found.played.line)
    assert shown.position.lead(1) == found.played.margin
    assert tab.reloaded().rest().caption.startswith(f"The line after move {number}. With best play")


def test_between_people_the_deciding_move_comes_first_and_a_refutation_skips_no_moment():
    game = from_code("pg100y49jv3w1210100g0828064e4m2p44221qc1epr")
    tab = Tab.at_one_screen(game, reduced_motion=True).press("Review").rest().press("Start")
    assert tab.screen.move_in_question == tab.screen.review.decided_by
    assert tab.press("What was wrong?").press("Show why").rest().offers("Next moment")


def test_a_failed_puzzle_is_played_out():
    start = puzzle(seed=3, kind="endgame")
    tabs = (Tab(link(start), reduced_motion=True).type(move).rest() for move in start.position.legal_moves())
    tab = next(tab for tab in tabs if "whatever you do" in tab.caption).press("Show why").rest()
    assert (tab.game.winners, tab.caption.endswith("You lose to Blue.")) == ((2,), True)


def test_where_a_tie_was_lost_another_move_that_loses_narrowly_is_wrong():
    record = new("turning-points", start=1).play(
        "b1n a3s c1n a1w d1n d4w b2n c4w c2s b4w d2w a4n c3s a2w b3n d3e"
    )
    tab = Tab.at_one_screen(record, reduced_motion=True).press("Review").rest()
    assert tab.send("try-moment", number=6).type("b3s").rest().screen.guess.right is False
    assert "expected to lose" in tab.text
