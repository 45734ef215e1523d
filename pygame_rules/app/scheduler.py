"""What a state wants from time: which job is to run, and when the next tick is due.

Both are read off the state, and never stored in it. So work stops as soon as the state that wanted it is
gone, and its result can't reach another.
"""

from pygame_rules.app import jobs
from pygame_rules.app.background_task import Job
from pygame_rules.app.session import LookingBack, Session, WaitingForComputer, WaitingForHint
from pygame_rules.app.state import App, Home


def wanted_job(app: App) -> Job | None:
    screen = app.screen
    if app.puzzle:
        return Job(jobs.set_puzzle, tuple(app.puzzle))
    if isinstance(screen, Home):
        return screen.loading.job(app.storage) if screen.loading else None
    if not isinstance(screen, Session):
        return screen.job
    match None if isinstance(screen.mode, LookingBack) else screen.resting:
        case WaitingForComputer(seed):
            return Job(jobs.think, (screen.record, seed))
        case WaitingForHint(seed):
            return Job(jobs.find_hint, (screen.record, screen.you, seed))
    return None


def takes_results(app: App) -> bool:
    """The computer thinks while a move plays out, but its answer waits for the end of that."""
    return not (isinstance(app.screen, Session) and app.screen.playback)


def next_tick(app: App) -> int | None:
    """When something is next to change by itself."""
    screen = app.screen
    if isinstance(screen, Home):
        return None
    if screen.playback:
        return screen.playback.ends
    return (
        screen.mode.next_step
        if isinstance(screen, Session) and isinstance(screen.mode, LookingBack)
        else None
    )
