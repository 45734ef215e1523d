"""What is said of any game: names, lists, and why a set-up or a move is refused."""

from typing import NamedTuple


class Plural(NamedTuple):
    """A sentence that depends on its `count`."""

    one: str
    many: str

    def format(self, *, count: int, **blanks: object) -> str:
        return (self.one if count == 1 else self.many).format(count=f"{count:,}", **blanks)


ALL_OF = "{rest} and {last}"
ONE_OF = "{rest} or {last}"

YOU = "You"
YOUR = "your"
POSSESSIVE = "{name}'s"
NAMESAKE = "{name} ({colour})"
COLOURS = {
    "red": "Red",
    "blue": "Blue",
    "yellow": "Yellow",
    "green": "Green",
    "pink": "Pink",
    "violet": "Violet",
}
LEVELS = {"easy": "Easy", "medium": "Medium", "hard": "Hard", "expert": "Expert"}

NOT_A_CHOICE = "{setting} must be {choices}, not {typed}"
NOT_A_FLAG = "{setting} must be True or False, not {typed}"
NOT_WHOLE = "{setting} must be a whole number, not {typed}"
NOT_TEXT = "give text, as a str, not {typed}"
NOT_A_DATE = "give a real date as YYYY-MM-DD, not {typed}"
NOT_A_RECORD = "give a record, such as new() and from_code() return, not {typed}"
THE_SEED = "the seed"
THE_GAME = "the game"
A_COLOUR = "a colour"
A_LEVEL = "a level"
A_COMPUTERS_SEAT = "a computer's seat"
NAME_HAS_CONTROL = "the name {name} holds a control character; leave it out"
NAME_TOO_LONG = "the name {name} has {count} characters; the limit is {limit}"
NAME_NOT_TEXT = "a name must be text, not {typed}"
NAMES_NOT_A_LIST = 'give the names as a list, such as ["Ada"], not {typed}'
COLOURS_NOT_A_LIST = 'give the colours as a list, such as ["green"], not {typed}'
COMPUTERS_NOT_A_DICT = 'give the computers as levels by seat, such as {{2: "easy"}}, not {typed}'
TOO_MANY_NAMES = "there are {count} names; give at most {limit}, one for each player"
TOO_MANY_COLOURS = "there are {count} colours; give at most {limit}, one for each player"
COLOUR_TWICE = "two players are {colour}; give each a colour of their own"

GAME_OVER = "the game is over"
MOVE_NOT_TEXT = "give moves as text, or as a list of texts, not {typed}"
TOO_MANY_TO_LIST = "this game has too many moves to list; ask is_legal(move) about the ones that you want"
TEXT_TOO_LONG = "the text is too long; the limit is {limit:,} characters"
NOT_A_MOVE = "{typed} is not a move; {advice}"
NOT_A_PIECE = "{typed} is not a pyramid; {advice}"
NOT_A_PLACE = "{typed} is not a place; {advice}"
USE_LATIN_LETTERS = "switch the keyboard to Latin letters"
NO_ART = "this game leaves no art; draw its position instead"
