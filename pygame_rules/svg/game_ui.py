"""What a game must provide to be seen and handled. A UI knows no browser and keeps no state."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from pygame_rules.core.options import Value
from pygame_rules.core.players import Player, labels
from pygame_rules.core.position import P
from pygame_rules.errors import OptionError
from pygame_rules.svg.drawing import XY, Drawing

#: A game's own record of a move being chosen: a cell and a direction, a size and a spot.
A = TypeVar("A")


class Frame(NamedTuple):
    """One frame in the playing out of a move."""

    #: How far along it is, in the game's own count.
    step: int
    milliseconds: int
    scores: tuple[int, ...]


@dataclass(frozen=True)
class Scene(Generic[P, A]):
    """A position, and all that is only on screen."""

    position: P
    seats: tuple[Player, ...]
    #: Set while the move that led to the position is still playing out.
    frame: Frame | None = None
    #: Set while a person may move.
    aim: A | None = None
    #: What the aimed move would lead to, if that is to be shown.
    outcome: P | None = None
    #: Whether to show what players at a real table would have to judge by eye.
    aids: bool = True
    #: Whether the room for the picture is taller than wide.
    upright: bool = False
    #: Whether this is the page's own board, which has focus, roles and motion.
    live: bool = False
    #: The seat of the one who is looking, if they have just one.
    you: int | None = None
    #: The place and the seat that are being pointed at, to have them explained.
    pointer: XY | None = None
    spotlight: int | None = None

    @property
    def names(self) -> tuple[str, ...]:
        return labels(self.seats, self.you)

    @property
    def finished(self) -> bool:
        """Whether the game is over, and its last move has played out."""
        return self.position.over and not self.frame

    @property
    def scores(self) -> tuple[int, ...]:
        return self.frame.scores if self.frame else self.position.scores

    def gain(self, seat: int) -> int:
        """What the aimed move would do to a seat's score, if that is to be shown."""
        return self.outcome.scores[seat - 1] - self.position.scores[seat - 1] if self.outcome else 0

    def is_lit(self, seat: int) -> bool:
        """Whether a seat's move is playing out, or else it is to move or has won."""
        if self.frame:
            return seat == self.position.last_mover
        return seat == self.position.to_move or seat in self.position.winners


class Tool(NamedTuple):
    """A button beside the board. Pressing it is pressing its key."""

    key: str
    label: str
    icon: Drawing
    #: None for a button that doesn't stay down.
    pressed: bool | None = None
    enabled: bool = True


@dataclass(frozen=True)
class Sample:
    """A position for the home page or the help, with a move being aimed if there is one."""

    players: int
    moves: str
    options: Mapping[str, Value] = field(default_factory=dict)
    aim: str = ""


class Lesson(NamedTuple):
    heading: str
    text: str
    sample: Sample


class Guide(NamedTuple):
    cover: Sample
    lessons: tuple[Lesson, ...]
    #: What the published rules leave open, as this project settles it.
    rulings: tuple[str, ...]
    keys: str


class GameUI(ABC, Generic[P, A]):
    """Places are in the picture's own coordinates. Input only ever changes the aim."""

    guide: Guide
    #: Whether the picture shows the seats and scores. If not, the page puts them beside it.
    draws_seats = False
    #: Whether the live picture is an ARIA grid. If not, the page lists the position's lines.
    draws_grid = False
    #: The label of the switch for `Scene.aids`, if the game has any.
    aids_label = ""
    has_art = False
    #: Tells someone who has never played how to finish a move that a tap began.
    after_tap = "Then press Place."

    @abstractmethod
    def draw(self, scene: Scene[P, A]) -> Drawing: ...

    @abstractmethod
    def no_aim(self) -> A: ...

    @abstractmethod
    def aim_of(self, position: P, move: str) -> A: ...

    @abstractmethod
    def move(self, position: P, aim: A) -> str | None:
        """The move that an aim stands for, legal or not; None while it is incomplete."""

    @abstractmethod
    def hover(self, scene: Scene[P, A], aim: A, at: XY | None) -> A:
        """A mouse is over a place, or has left."""

    @abstractmethod
    def press(self, scene: Scene[P, A], aim: A, key: str) -> A:
        """A key as the browser names it, in lower case and perhaps after "shift+", or a tool's key."""

    @abstractmethod
    def instruction(self, position: P, touch: bool) -> str:
        """Tell someone who has never played how to begin a move."""

    def reminder(self, position: P) -> str:
        """Say what is unusual about this turn, if anything is."""
        return ""

    def tap(self, scene: Scene[P, A], aim: A, at: XY) -> A:
        return self.hover(scene, aim, at)

    def drag(self, scene: Scene[P, A], aim: A, origin: XY, at: XY, fingertip: float) -> A:
        """A finger, which hides so much of the picture, has slid from `origin`."""
        return self.hover(scene, aim, at)

    def tools(self, scene: Scene[P, A], aim: A) -> list[list[Tool]]:
        return []

    def frames(self, position: P) -> list[Frame]:
        """Play out the move that led to a position."""
        return [Frame(0, 450, position.scores)]

    def commentary(self, scene: Scene[P, A]) -> str:
        """Say what the scene's frame shows, if it is more than the move and its effect."""
        return ""

    def explain(self, scene: Scene[P, A]) -> str:
        """Explain the scene's pointer or spotlight; empty if there is nothing to say."""
        return ""

    def held(self, scene: Scene[P, A], seat: int) -> Drawing | None:
        """Draw what goes beside a seat's score, such as what it has yet to play."""
        return None

    def art(self, scene: Scene[P, A], caption: bool) -> Drawing:
        raise OptionError("this game leaves no art; draw its position instead")
