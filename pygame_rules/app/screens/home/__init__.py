"""The home page: the games, the daily puzzle, and what is saved."""

from dataclasses import dataclass, replace

from pygame_rules.app.board.events import Undo
from pygame_rules.app.html.notices import page_notices
from pygame_rules.app.messages import Event
from pygame_rules.app.messages.events import Dismiss, Route
from pygame_rules.app.screens.home.view import Delete, ShowSaved, home_page
from pygame_rules.app.state import App, Notice, Offer, Screen, View
from pygame_rules.app.storage import WORK
from pygame_rules.app.storage.saved_games import GAME
from pygame_rules.core.language import _, ngettext
from pygame_rules.record.codec import id_digits


@dataclass(frozen=True)
class Home(Screen):
    #: The page of saved games that is shown, or None for just the first few.
    page: int | None = None
    #: The stored values that Undo would bring back. The route holds them, since deleting must free storage.
    deleted: tuple[tuple[str, str], ...] = ()

    @property
    def route(self) -> Route:
        return Route("home", None, {"page": self.page, "deleted": dict(self.deleted)})

    def view(self, app: App) -> View:
        """An embed is here only if it can't open its game, and then shows just the reason."""
        count = sum(key.startswith(GAME) for key, _value in self.deleted)
        words = ngettext("{count} game deleted.", "{count} games deleted.", count).format(count=count)
        deleted = Notice(words, Offer(_("Undo"), Undo())) if count else None
        return View(
            "",
            "",
            [
                page_notices(app, deleted),
                not app.device.embedded and home_page(app, self.page),
            ],
        )

    def update(self, app: App, event: Event) -> App:
        match event:
            case ShowSaved(page):
                return app.with_screen(replace(self, page=page))
            case Delete(code) if game := app.storage.games.get(code):
                values = app.storage.values_of(game)
                app = replace(app, notice=None, storage=app.storage.write(dict.fromkeys(values)))
                return app.with_screen(replace(self, deleted=(*self.deleted, *values.items())))
            case Undo():
                return replace(app, storage=app.storage.write(dict(self.deleted)), screen=Home(self.page))
            case Dismiss():
                return app.with_screen(Home(self.page))
        return app


def open_route(app: App, route: Route) -> App:
    page, deleted = route.detail("page", -1), route.detail("deleted", dict[str, str](), dict[str, str])
    # Back may have brought a game back meanwhile. Then its lines and drafts come back too.
    ids = {_owner(key) for key in deleted if app.storage.games.get(key.removeprefix(GAME))}
    back = {key for key in deleted if _owner(key) in ids}
    work = {key: deleted[key] for key in back if key.startswith(WORK)}
    home = Home(page if page >= 0 else None, tuple((key, deleted[key]) for key in deleted if key not in back))
    return app.with_storage(app.storage.write(work)).with_screen(home)


def _owner(key: str) -> str:
    """The id of the game that a stored value belongs to."""
    return id_digits(key.removeprefix(GAME)) if key.startswith(GAME) else key.removeprefix(WORK).split(":")[0]
