"""What the analysis board and the position editor say."""

from pygame_rules.core.wording import Plural

REVIEW_TITLE = "Review of {game}"
EXPLORE_TITLE = "Exploring {game}"
THE_START = "The start"
MOVE_BY = "Move {move}: {name}"
BACK_TO_EDITOR = "Back to the set-up"

# Reviews. A result is 1 for a win, 0 for a tie and -1 for a loss.
REVIEWING = "Reviewing: {done} of {total} moves"
#: By whether it is proven, as are others below.
DECIDED_BY = {
    True: "{whose} move {move} decided the game.",
    False: "{whose} move {move} seems to have decided the game.",
}
NOT_DECIDED_BY_ONE = "No single blunder was found that decided the game."
NO_BAD_MOVES = "No mistake was found."
DECIDED_HERE = {True: "This decided the game.", False: "It may have decided the game."}
SHOW_ME = "Show me"
NEXT_MISTAKE = "Next mistake"
SHOW_BETTER = "Show the better move"
TRY_FROM_HERE = "Try again from here"
GOOD = {True: "A best move: proven.", False: "A good move, by estimate."}
MISTAKE = Plural(
    "A mistake: it gives away {count} point. Proven.", "A mistake: it gives away {count} points. Proven."
)
LIKELY_MISTAKE = Plural(
    "Probably a mistake: it gives away about {count} point.",
    "Probably a mistake: it gives away about {count} points.",
)
BLUNDERS = {
    (1, 0, "proven"): "A blunder: it turns a win into a tie. Proven.",
    (1, -1, "proven"): "A blunder: it turns a win into a loss. Proven.",
    (0, -1, "proven"): "A blunder: it turns a tie into a loss. Proven.",
    (1, 0, "estimated"): "Probably a blunder: it seems to turn a win into a tie.",
    (1, -1, "estimated"): "Probably a blunder: it seems to turn a win into a loss.",
    (0, -1, "estimated"): "Probably a blunder: it seems to turn a tie into a loss.",
}
VERDICTS_ALONE = {
    ("good", "proven"): "This loses nothing. Proven.",
    ("good", "estimated"): "No fault was found with this.",
    ("mistake", "proven"): "A mistake: another move gets more.",
    ("mistake", "estimated"): "Probably a mistake.",
    ("blunder", "proven"): "After this it can no longer be solved. Proven.",
    ("blunder", "estimated"): "After this no solution was found.",
}
PROSPECTS = {
    (1, True): "With best play this wins by {count}. Proven.",
    (0, True): "With best play this ties. Proven.",
    (-1, True): "With best play this loses by {count}. Proven.",
    (1, False): "This is expected to win by about {count}.",
    (0, False): "This is expected to be close.",
    (-1, False): "This is expected to lose by about {count}.",
}
STILL_SOLVABLE = "After this it can still be solved."
NEAREST_SOLVING = "This comes nearest to solving it."
BETTER = "The better move. {prospect}"
FIND_BETTER = "Find a better move"
FIND_BETTER_HOW = "Any move as good as the best will do."
CHECKING = "Checking…"
AS_GOOD = "Yes! That is as good as any."
NOT_AS_GOOD = "There is a better move than that."
GRAPH = "Who is expected to win, and by how much. The lighter part is proven."
GRAPH_ESTIMATED = "Who is expected to win, and by how much. All of it is estimated."
VERDICT_MARKS = {
    ("mistake", True): "mistake",
    ("mistake", False): "probable mistake",
    ("blunder", True): "blunder",
    ("blunder", False): "probable blunder",
}
MAKE_STUDY = "Make a study"

# Exploring
BEST_MOVES = "Best moves"
THINKING = "Thinking…"
PROVEN = "proven"
ESTIMATED = "estimate"
TIE = "tie"
MARGIN_IS = "The number is the final lead that the move should bring."
EXPLORE_HOW = "Move for any seat, and step back to try another line. The game stays as it was."
PLAY_ON = "Play on against the computer"

# Questions and lessons
FIND_THE_MOVE = "Find the move"
YOUR_MOVE = "Your move"
RIGHT = "That's it!"
WRONG = "Not that one"
TRY_AGAIN = "Try again"
SHOW_ANSWER = "Show the answer"
NO_GAIN = "That scores nothing."
GAINED = "That scores {gains}."
NEXT = "Next"
NEXT_LESSON = "Next lesson"
PLAY_A_GAME = "Play a game"
LESSONS = "Lessons"
LESSON = "Lesson {number}"
LESSON_DONE = "Lesson {number}, done"
SKIP = "Skip"

# Writing
UNTITLED = "{game} study"
EDITING_A_COPY = "You are editing a copy. The study that you were sent stays in your list."
EDIT = "Edit"
DONE = "Done"
TITLE = "Title"
COMMENT_ON_MOVE = "Comment on this move"
COMMENT_ON_START = "Comment on the starting position"
JUDGEMENT = "Judgement"
JUDGEMENTS = {
    "!!": "Brilliant",
    "!": "Good",
    "!?": "Interesting",
    "?!": "Doubtful",
    "?": "Mistake",
    "??": "Blunder",
}
MARKS = "Marks"
MARKS_HOW = "Pick a place twice to ring it, or two places for an arrow. Do it again to take that away."
QUESTION = "Question"
IS_QUESTION = "Readers are asked to find this move."
PROMOTE = "Promote"
DELETE = "Delete"
TEXT = "Text"
WRITING_HOW = "Play a move to add it. Step back and play another for a side line."

# Setting up
EDITOR_TITLE = "Set up a position"
CLEAR = "Clear"
TO_MOVE = "To move"
PLAY_IT = "Play it"
SCORE_IT = "Keep the result"
ANALYSE_IT = "Analyse"
ASK_ABOUT_IT = "Write about it"
TYPE_PIECES = "Type pyramids"
TYPE_PIECES_LIKE = "Type pyramids: {example}"
ADD = "Add"
