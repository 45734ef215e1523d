"""What the page says. The analysis board and the position editor have theirs in study/wording.py."""

from pygame_rules.core.wording import Plural

APP = "Pyramid Games"
PAGE_TITLE = "{title} · Pyramid Games"

# Starting
LOADING = "Loading the games"
LOADING_LINK = "Opening your game. The first visit takes a moment."
SHOW_GAME = "Show the game"
COULD_NOT_START = "The games could not start"
RETRY = "Retry"
OPEN_FULL_PAGE = "Open the full page"
OPEN_SITE = "Open the site"
NO_SCRIPTS = "Pyramid Games needs JavaScript, which is switched off here."

# Home
MOTTO = "Quick to learn, quick to play."
PLAY = "Play"
LEARN = "Learn"
FRIENDS = "Friends & options"
HOW_TO_PLAY = "How to play"
RESUME = "Resume"
PLAYER_RANGE = "{fewest}–{most} players"
USUAL_GAME = Plural("Against {level}", "Against {count} × {level}")
COVER_ALT = "A game of {game}"
CREDIT = "{game} is by {author}."
EXAMPLE_LINK = "Games in a blog post"
SINGLE_FILE_LINK = "Download as one file"
LICENCES_LINK = "Licences"
OFFLINE_READY = "✓ Ready to play offline."
OFFLINE_FAILED = "The copy for playing offline did not arrive whole. It will be tried again."
UPDATE_READY = "A new version is ready. Your games carry over."
UPDATE = "Update"
RELOAD = "Reload"

# Help
HELP_TITLE = "How to play {game}"
HELP_REGION = "The rules of {game}"
RULINGS = "Our rulings"
RULINGS_ARE = "The published rules leave these open, so this is how we play them."
KEYBOARD = "Keyboard"
SHARED_KEYS = "H asks for a hint, Ctrl+Z undoes, and Page Up and Page Down step through the game."
TYPING_HELP = "You can also type moves, such as {example}."
LEARN_BY_PLAYING = "Learn by playing, in two minutes"

# Puzzles and results
PUZZLES = "Puzzles"
TODAYS_PUZZLE = "Today's puzzle"
NEW_EVERY_DAY = "A new one every day"
PAST_DAYS = "Past days"
MORE_PUZZLES = "More puzzles"
DAILY_TITLE = "Daily puzzle {number}"
DAILY_NUMBER = "No. {number}"
DAILY_SOLVED = "✓ Solved"
STREAK = Plural("Streak: {count} day", "Streak: {count} days")
STREAK_RULE = "A puzzle counts for your streak if you begin it on its own day, and solve it."
DAILY_RESULT = {
    "alone": "Pyramid Games daily puzzle {number}: solved at the first try ▲",
    "helped": "Pyramid Games daily puzzle {number}: solved △",
}
DAILY_RESULT_STREAK = "{count} days in a row."
EARLIER = "Earlier"
LATER = "Later"
MONTH = "{month} {year}"
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")
OPEN_DAY = "{day} {month}, puzzle {number}"
SOLVED_DAY = "{day} {month}, puzzle {number}, solved"
YOUR_RECORD = "Your record"
RECORD_COLUMNS = ("Against", "Won", "Won with help", "Tied", "Lost")
HELP_MEANS = "Help is a hint, Undo, or a look at the analysis board while the game is on."
AGAINST_LEVEL = "Against {level}: {won} won, {lost} lost"
TRY_LEVEL = "Try {level}"

# Saved games
YOUR_GAMES = "Your games"
NO_GAMES = "Games are kept here as you play."
NOT_SAVING = "This browser isn't saving games. Keep a game's address to come back to it."
APART_FROM_BROWSER = (
    "This app keeps its own games, and links open in Safari. Copy a friend's link and use Open a link; "
    "Save list and Load list move games across."
)
STUDY = "Study"
MOVE_COUNT = Plural("{count} move", "{count} moves")
TODAY = "today"
DAYS_AGO = Plural("yesterday", "{count} days ago")
WITH_LEVEL = "{name} ({level})"
NEWER_ENTRY = "A game from a newer version"
DAMAGED_ENTRY = "A damaged game"
CANNOT_BE_OPENED = "It can't be opened here."
DELETE = "Delete {title}"
DELETED = Plural("{count} game deleted.", "{count} games deleted.")
SHOW_ALL = "Show all {count:,}"
NEWER_GAMES = "Newer"
OLDER_GAMES = "Older"
PAGE_OF = "Page {page} of {pages}"
OPEN_A_LINK = "Open a link"
SAVE_LIST = "Save list"
LOAD_LIST = "Load list"
LOADING_LIST = "Loading games: {done:,} of {total:,}"
LOADED = {
    "new": Plural("Loaded {count} game.", "Loaded {count} games."),
    "updated": Plural("Brought {count} game up to date.", "Brought {count} games up to date."),
    "known": Plural("{count} game was here already.", "{count} games were here already."),
}
PROGRESS_LOADED = "Progress and settings are merged."
NOTHING_NEW = "There was nothing new in that list."
BAD_LINES = Plural("The link on line {lines} can't be opened.", "The links on lines {lines} can't be opened.")
OTHERS = "{count:,} more"
NOT_A_LIST = "This file holds no games. Choose one that Save list wrote, or any text with links in it."
LIST_TOO_LARGE = "This file is too large for a list of games; the limit is {limit} MB."
TOO_MANY_GAMES = "With these {count:,} games there would be more than {limit:,}, which is the limit."

# Setting up
PLAYERS = "Players"
AGAINST_COMPUTER = "The computer"
ONE_SCREEN = "On one screen"
BY_LINK = "By link"
PERSON_HERE = "Here"
COMPUTER = "{level} computer"
SEAT_COLOUR = "Player {seat}'s colour"
SEAT_NAME = "Player {seat}'s name"
SEAT_PLAYED_BY = "Player {seat} is played by"
WHO_STARTS = "Who starts"
AT_RANDOM = "At random"
OTHER = "Other…"
ROUNDS = "Rounds"
SINGLE_GAME = "Some seats are better than others. A series of {players} rounds evens that out."
FAIR_SERIES = "Fair: everyone has every place equally often. The highest total wins."
UNFAIR_SERIES = "{rounds} rounds are not fair to every seat. A multiple of {players} is."
SET_UP_POSITION = "Set up a position"
SET_UP_OR_SCORE = "Set up a position, or score a real game"
START = "Start"
NO_SEAT_HERE = "At least one seat must be played on this device."

# Dialogs
DIALOGS = {
    "setup": "New game of {game}",
    "open": "Open a game",
    "menu": "Menu",
    "settings": "Settings",
    "seats": "Names and seats",
    "moves": "Edit the moves",
    "points": "All the points",
    "text": "The study as text",
    "uncopied": "Copy it by hand",
    "record": "Your record",
    "calendar": "Daily puzzles",
    "puzzles": "More puzzles",
    "share": "Share",
    "embed": "Embed in a post",
    "pictures": "Save a picture",
    "art": "Keep the sheet",
}
CLOSE = "Close"
DISMISS = "Dismiss"
SAVE = "Save"
DONE = "Done"
OPEN = "Open"
PASTE_HERE = "Paste a link, a code, a whole message or a study's text"
NEW_GAME = "New game"
EXPLORE = "Explore"
ANNOTATE = "Write a study"
SETTINGS = "Settings"
THEME = "Theme"
THEMES = {"auto": "Automatic", "light": "Light", "dark": "Dark"}
SOUNDS = "Sounds"
PREVIEW = "Preview what a move would do"
MAY_BE_CLEARED = "Browsers may clear saved games to make room."
PROTECT = "Ask this one not to"
PROTECTED = "This browser will keep your games until you remove them."
NOT_PROTECTED = "This browser makes no promise. Save list keeps a copy."
THIS_IS_ME = "Me"
I_AM_SEAT = "Me: {name}"
TICK_YOUR_SEATS = "Tick the seats that are played on this device. The others play by link."
WHO_MOVED_FIRST = "Who moved first?"
CHOOSE = "Choose…"
CHOOSE_FIRST = "Say who moved first, so that the moves go to the right players."
DRAFT_KEPT = "This is your text from before, which is not saved yet."
DISCARD = "Discard it"
THE_MOVES = "The moves"
STUDY_TEXT = "Tags, moves, {comments} and (side lines)"

# The game's screen
GAME = "Game"
BOARD = "Board"
ON_THE_BOARD = "On the board"
SCORES = "Scores"
TOTAL = "total {points}"
HOME = "Home"
UNDO = "Undo"
REDO = "Redo"
HINT_BUTTON = "Hint"
MOVES = "Moves"
CLOSE_MOVES = "Close the moves"
SHARE = "Share"
MENU = "Menu"
STEPPER = "Step through the game"
FIRST_MOVE = "First move"
STEP_BACK = "Step back"
STEP_FORWARD = "Step forward"
LATEST_MOVE = "Latest move"
AUTO_PLAY = "Auto-play"
STOP_AUTO_PLAY = "Stop auto-play"
BACK_TO_GAME = "Back to the game"
BACK_TO_AUTHOR = "Back to the author's game"
OPEN_IN_FULL = "Open in full"
PLAY_ON = "Play on from here"
PLACE = "Place"
CONTINUE = "Continue"
PAUSE = "Pause"
NO_MOVES = "The moves will be listed here."
LEAD_GRAPH = "The lead in points, move by move"
TYPE_A_MOVE = "Type a move"
TYPE_WHOSE_MOVE = "Type {whose} move: {example}"
ROUND_OF = "Round {round} of {length}"
BEFORE_IT = "Before it: {totals}"
MATCH = "Match: {wins}"
BY_EYE = "Playing by eye: scores are hidden."
SHOW_AIDS = "Show"

# Captions
MOVED = "{name} moved"
MOVE_OF = "Move {move} of {moves}"
IS_THINKING = "{name} is thinking…"
THINKING = "Thinking…"
PAUSED = "Paused on the computer's turn."
NOT_THERE = "Not there: {problem}."
GAINS = "{gains}."
NO_GAINS = "No score changes."
HINT = "Hint: {reason}"
LOOKING_BACK = "You are looking at an earlier move. Go back to the game first."
NOT_YOUR_TURN = "It is not your turn: {name} is to move."
NOT_YOUR_MOVE = "Nothing was played, as {move} would be a move for {name}. Type only your own move."

# The ending
BY_POINTS = Plural("By {count} point.", "By {count} points.")
LEVEL_ON = Plural("Level on {count} point.", "Level on {count} points.")
LAST_ROUND = "This round went to {names}."
SERIES_TOTALS = "Series totals"
REVIEW = "Review"
REMATCH = "Rematch"
NEXT_ROUND = "Next round"
TRY_AGAIN = "Try again"
SEATS_MOVED = "Everyone has moved round one seat, to keep it fair."
ART_ALT = "The finished sheet, in marker and wash"
SHOW_POINTS = "Show the points"
SHOW_ART = "Show the art"
ALL_POINTS = "List all {count}"
KEEP_ART = "Keep the art"

# Playing by link
YOU_PLAY = "You play as {names}."
LINK_IS_FOR = "This link is for {names}."
I_AM = "I am…"
GIVE_NAME = "Add your name, or change seats"
NOT_SENT = "Not sent yet"
WAITING_FOR = "Waiting for {name}"
SEND_IT = "{name} is next, and needs the link."
OPEN_REPLY_WHEN = "Open the link from {name} when it comes."
SEND_MOVE = "Send your move"
SEND_RESULT = "Send the result"
SEND_INVITATION = "Send the invitation"
SEND_AGAIN = "Send again"
TAKE_BACK = "Take it back"
OPEN_REPLY = "Paste the reply"
MESSAGE_MOVE = "{name} to move in {game} ({players}), move {move}:"
MESSAGE_RESULT = "{game} ({players}): {result}."
MESSAGE_NEXT_ROUND = "{name} to move in the next round:"
MOVE_COPIED = "Copied. Paste it in a message."
COPY_BY_HAND = "This browser won't copy for us. Select this and copy it."
I_HAVE_SENT = "I have sent it"
OLDER_LINK = "That link is older than your saved game, which is shown: move {saved}, not {link}."
SEE_THAT_MOVE = "See that move"
OTHER_MOVES = "This link has other moves than your saved game. Both are kept in your list."
MATCH_GONE_ON = "This match has gone on since."
OPEN_NEXT = "Open the next game"
OTHER_GAMES = Plural(
    "Another game came with it, and is in your list.",
    "{count} other games came with it, and are in your list.",
)
LATER_LINK_DAMAGED = "Another link in that text is cut short, and seems to be later. Ask for it again."
ENDING_GOES_ALONG = "Your last move will be sent with your next."
LAST_GAME = "Before this: {result}."
SEE_ENDING = "See the ending"

# Sharing
PRIVATE = "This copy runs only on this device, so a link to it would be no use to anyone else."
SEND_THE_CODE = "Send the code: it opens with “Open a link” in any copy."
PUBLISH_FIRST = "Publish the site first, and make the embed there."
SEND = {"link": "Send the link", "code": "Send the code"}
COPY = {"link": "Copy the link", "code": "Copy the code"}
HOLDS_ALL = {"link": "The link holds all of it.", "code": "The code holds all of it."}
COPY_IT = "Copy"
COPIED = "Copied. Paste it wherever you like."
SHARE_RESULT = "Share your result"
GO_ON_BY_LINK = "Go on by link"
PARTS = {"game": "All of it", "position": "The position after move {move}"}
PUZZLE_PARTS = {"puzzle": "The puzzle, unsolved", "game": "With my moves", "position": "Up to move {move}"}
QR_ALT = "The same as a QR code"
QR_CAPTION = "For the phone across the table"
TOO_LONG_FOR_QR = "This is too long for a QR code."
TOO_LONG_FOR_CHAT = (
    "At {count:,} characters, some chat apps will cut this short. Send it by mail, or embed it."
)
WHERE_TO = "Where will it go?"
HOSTS = {
    "iframe": "Jekyll, Ghost, your own WordPress",
    "hugo": "Hugo",
    "picture": "Medium, Substack, WordPress.com",
    "markdown": "A GitHub README or a forum",
}
SHOW = "Show"
THE_START = "The start"
MOVE_NUMBER = "Move {move}"
STEP_BUTTONS = "Step buttons"
SHOWN_OR_HIDDEN = {"1": "Shown", "0": "Hidden"}
READERS = "Readers"
READERS_MAY = {"": "May play on", "1": "Play at once", "0": "Only watch"}
SNIPPET = "Snippet"
HUGO_NEEDS = "Hugo drops raw HTML unless hugo.toml has this"
DOWNLOAD_PNG = "Download the PNG"
DOWNLOAD_MOVING = "Download the moving SVG"
DOWNLOAD_STILL = "Download the still SVG"
ALT_TEXT = "Its alt text"
LINK_IT_TO = "Link it to"
MARKDOWN_FOR_IT = "Markdown for it"
WHOLE_GAME_SVG = "The whole game, as a moving SVG"
AS_ART = "The sheet, as art"
NO_CAPTION = "Leave out the players and scores"
PRINT = "Print at true size"

# Trouble
OUR_FAULT = "Something went wrong on our side, and that step was not taken. Your game is as it was."
NOT_FETCHED = "Part of the app could not be fetched. Check the connection and try again."
BROWSER_REFUSED = "The browser refused: {reason}"
