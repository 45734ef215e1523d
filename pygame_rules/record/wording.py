"""What is said of a record: its title, how it stands, and why one can't be made or opened."""

from pygame_rules.core.wording import Plural

# Setting up and playing
THE_PLAYERS = "the number of players for {game}"
THE_START = "the start seat"
THE_OPTION = "the {option}"
THE_MOVE = "the move"
THE_LEVEL = "the level"
THE_KIND = "the kind of puzzle"
NO_SUCH_OPTION = "{game} has no option {typed}; it has {options}"
SERIES_NEEDS_RIVALS = "a series needs at least 2 players"
WRONG_ROUNDS = "a series must have 2 to {limit} rounds, not {typed}"
ILLEGAL_MOVE = "move {number} ({move}): {problem}"
MALFORMED_MOVE = "move {number}: {problem}"
NO_SUCH_MOVE = "the move must be 0 to {limit}, not {typed}"
NOTHING_TO_SUGGEST = "the game is over, so there is no move to suggest"
SEED_AND_DATE = "give a puzzle a seed or a date, not both"

# Codes
DAMAGED = "This link is damaged or cut short. Ask for it again, or paste the whole of it."
NEWER = "This link is from a newer version of Pyramid Games. Reload the page, or upgrade, to open it."
NO_CODE = "There is no game here. Give a game's link, or its code, which begins with {prefix}."
LINK_TOO_LONG = "This text is too long; the limit is {limit:,} characters. Give just the link."
CANNOT_OPEN = "This game cannot be opened: {problem}."

# Studies
TOO_MANY_MOVES = "a study can have {limit} moves, side lines included, and this has more"
TOO_DEEP = "side lines can nest {limit} deep, and these go deeper"
NOTES_TOO_LONG = "a study's comments can have {limit:,} characters in all, and these have more"
TOO_MANY_MARKS = "a study can have {limit:,} marks and arrows, and this has more"
TITLE_TOO_LONG = "the title has {count:,} characters; the limit is {limit}"
TOO_LONG_FOR_A_LINK = (
    "the study's code would have {count:,} characters, and a link can hold {limit:,}; shorten the comments"
)
NOT_A_JUDGEMENT = "{typed} is not a judgement; use {fitting}"
ARROW_TO_ITSELF = "the arrow from {place} ends where it begins"
ONE_PLACE = "give one place, not {typed}"

# Summaries
PUZZLE_TITLE = "{game} puzzle"
ROUND_TITLE = "{game}, round {round} of {length}"
TO_MOVE = "{name} to move"
YOUR_TURN = "Your turn"
WINS = {"game": "{name} wins", "round": "{name} wins the round", "series": "{name} wins the series"}
YOU_WIN = {"game": "You win!", "round": "You win the round!", "series": "You win the series!"}
SHARE = {
    "game": "{names} share the win",
    "round": "{names} share the round",
    "series": "{names} share the series",
}
SOLVED = "Solved!"
NOT_SOLVED = "Not solved"
SCORE = "Score: {points}."
SERIES_SCORE = "Score: {points}. Series: {totals}."
PLAYED = "{name} played {move}."
DESCRIPTION = Plural(
    "{title} after {count} move. {headline}. {score}", "{title} after {count} moves. {headline}. {score}"
)
REPORT_HEAD = Plural("{title}: {count} player, {options}", "{title}: {count} players, {options}")
IS_COMPUTER = "{name} is the computer ({level})."
SET_UP = "Set up with: {pieces}"
TALLY = "Earlier wins: {wins}."
MOVES = "Moves: {moves}"
NO_MOVES = "Moves: none yet"
