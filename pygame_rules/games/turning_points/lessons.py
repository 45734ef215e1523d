"""The lessons of Turning Points. tests/games/test_lessons.py checks what each one claims."""

from collections.abc import Callable

from pygame_rules.core.language import _
from pygame_rules.core.lesson import lesson
from pygame_rules.games.turning_points import solo_lessons, strategy_lessons


def _first_pyramid() -> str:
    return lesson(
        """
        [Game "turning-points"]
        [Title "$title"]
        [Players "2"]
        [Size "3"]

        {$task [%mark b2] [%arrow b2 b3]}
        1. b2s {[%ask] $right}
        (1. a1s! {$right})
        (1. b1s! {$right})
        (1. c1s! {$right})
        (1. a2s! {$right})
        (1. c2s! {$right})
        (1. a3s! {$right})
        (1. b3s! {$right})
        (1. c3s! {$right})
        (1. b2n {$at_blue})
        (1. b2e {$at_nobody})
        (1. b2w {$at_nobody})
        """,
        title=_("Your first pyramid"),
        task=_(
            "You sit at the bottom. "
            "To see how points work, lay a pyramid in the ring or any other cell, pointing down."
        ),
        right=_("A point for you, for now! What counts is where each pyramid points when the board is full."),
        at_blue=_("That one counts for Blue, unless it is turned later. This time, point it down."),
        at_nobody=_("That one counts for nobody, unless it is turned later. This time, point it down."),
    )


def _turn() -> str:
    return lesson(
        """
        [Game "turning-points"]
        [Title "$title"]
        [Players "2"]
        [Size "3"]
        [Position "b2e"]

        {$task [%mark b2] [%arrow b1 b2]}
        1. b1s {[%ask] $right}
        (1. a2e! {$other_side})
        (1. c2w! {$other_side})
        (1. b3n! {$turned_back})
        """,
        title=_("Turn a pyramid"),
        task=_("Point a new pyramid at this one, from any side, and it turns clockwise. Try it."),
        right=_("It turned a quarter clockwise, and now both score for you."),
        other_side=_("It turned a quarter clockwise, and now it scores for you."),
        turned_back=_("It turned a quarter clockwise, and now it scores for you. It then turned yours, too."),
    )


def _score_and_spoil() -> str:
    return lesson(
        """
        [Game "turning-points"]
        [Title "$title"]
        [Players "2"]
        [Size "3"]
        [Position "b2n"]

        {$task [%mark b2] [%arrow b1 b2]}
        1. b1s {[%ask] $right}
        (1. a2e {$at_nobody})
        (1. c2w {$turned_back})
        (1. b3n {$at_blue})
        """,
        # Translators: A lesson's title: gain a point, and take one from the other player.
        title=_("Score and spoil"),
        task=_("This pyramid scores for Blue. With one move, turn it away and score a point of your own."),
        right=_("One up for you, one down for Blue. Pyramids belong to nobody: only their direction counts."),
        at_nobody=_("That turns it, but yours points at nobody. Come from above."),
        turned_back=_("That turns it, but then it turns yours to Blue. Come from above."),
        at_blue=_("That turns it, but yours points at Blue. Come from above."),
    )


def _chain() -> str:
    return lesson(
        """
        [Game "turning-points"]
        [Title "$title"]
        [Players "2"]
        [Size "3"]
        [Position "b2n c2e"]

        {$task [%mark b2] [%arrow a2 b2]}
        1. a2e {[%ask] $right}
        (1. b1s! {$right})
        (1. b3n! {$right})
        (1. c1s {$only_one})
        """,
        title=_("Set off a chain"),
        task=_(
            "A pyramid that turns goes on to turn the one it then points at. "
            "Point at the ringed one, and turn both."
        ),
        right=_("A chain! It runs until a pyramid points at an empty cell or off the board."),
        only_one=_("Only one turned. Start the chain at the ringed pyramid."),
    )


def _chain_comes_back() -> str:
    return lesson(
        """
        [Game "turning-points"]
        [Title "$title"]
        [Players "2"]
        [Size "3"]
        [Position "b2n c2s"]

        {$task [%mark b2]}
        1. b1s {[%ask] $right}
        (1. a2e! {$right})
        (1. b3n! {$right})
        (1. c1s {$only_once})
        (1. c3n {$only_once})
        """,
        title=_("A chain that comes back"),
        task=_("A chain can turn a pyramid more than once. Make Blue's ringed pyramid point at you."),
        right=_("The chain came back and turned it twice: from Blue's side to yours."),
        only_once=_("It turned only once. Start by pointing at the ringed pyramid itself."),
    )


def _last_move() -> str:
    return lesson(
        """
        [Game "turning-points"]
        [Title "$title"]
        [Players "2"]
        [Size "3"]
        [Position "a1e b1n c1n b2e c2n a3s b3e c3e"]

        {$task [%mark a2]}
        1. a2n {[%ask] $right}
        (1. a2e {$tie})
        (1. a2s {$behind})
        (1. a2w {$no_turn})
        """,
        title=_("The last move"),
        task=_("One cell is left, and you trail. Just one direction wins. Which chain would help most?"),
        right=_("You win! Nobody can answer the last chain."),
        tie=_("Close: that ties. Try another direction."),
        behind=_("You still trail. Try another direction."),
        no_turn=_("That turns nothing. Try pointing at a neighbour."),
    )


def _think_ahead() -> str:
    return lesson(
        """
        [Game "turning-points"]
        [Title "$title"]
        [Players "2"]
        [Size "3"]
        [Position "a1e b1s a2s b2n c2n a3e c3n"]

        {$task [%mark c1 b3]}
        1. c1s {[%ask] $right}
        (1. b3s {$wrong_cell})
        2. b3w {$ending}
        """,
        title=_("Think one move ahead"),
        task=_(
            "Two cells are left, and Blue gets the last. Take the one that Blue needs, and score with it."
        ),
        right=_("That turns Blue's pyramid away, and leaves Blue a useless cell."),
        wrong_cell=_("Then Blue takes the top corner and wins. Try the other cell."),
        ending=_("Near the end, always ask what the last cell will do."),
    )


#: In the order of teaching. Progress is stored under these names, so never change one.
LESSONS: dict[str, Callable[[], str]] = {
    "first-pyramid": _first_pyramid,
    "turn": _turn,
    "score-and-spoil": _score_and_spoil,
    "chain": _chain,
    "chain-comes-back": _chain_comes_back,
    "last-move": _last_move,
    "think-ahead": _think_ahead,
    **strategy_lessons.LESSONS,
    "own-colour": solo_lessons.own_colour,
    "wrong-way-first": solo_lessons.wrong_way_first,
}
