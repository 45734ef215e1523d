"""The home page's list of saved games."""

from dataclasses import replace

from pygame_rules.app.effects import Download
from pygame_rules.app.events import page
from pygame_rules.app.events.results import ListRead
from pygame_rules.app.state import App, Home, Notice
from pygame_rules.app.storage.saved_games import GAME


def update(app: App, home: Home, event: page.ListEvent | ListRead) -> App:
    storage = app.storage
    match event:
        case page.ShowSaved(number):
            return replace(app, screen=replace(home, page=number))
        case page.Delete(code) if entry := storage.games.get(code):
            shorter = replace(home, deleted=(*home.deleted, entry))
            return replace(app, screen=shorter, storage=storage.writing({GAME + code: None}), notice=None)
        case page.Undelete():
            restored = {key: value for entry in home.deleted for key, value in entry.stored().items()}
            return replace(app, screen=replace(home, deleted=()), storage=storage.writing(restored))
        case page.SaveList() | page.LoadList() | ListRead():
            return _list_file(app, home, event)
    return app


def _list_file(app: App, home: Home, event: page.SaveList | page.LoadList | ListRead) -> App:
    # Imported here, so that the page starts without it.
    from pygame_rules.app.storage import list_file

    if isinstance(event, page.SaveList):
        return app.asking(
            Download("pyramid-games.txt", "text/plain", list_file.write(app.storage, app.device))
        )
    if isinstance(event, page.LoadList):
        return replace(
            app, screen=replace(home, loading=list_file.begin(*event, app.storage, app.clock.time))
        )
    if not home.loading:
        return app
    loading = home.loading._replace(done=event.done, counts=event.counts, bad_lines=event.bad_lines)
    storage = app.storage.writing(event.changes)
    if loading.done < len(loading.codes):
        return replace(app, screen=replace(home, loading=loading), storage=storage)
    report, storage = list_file.finish(loading, storage)
    notice = Notice(report, is_problem=bool(loading.bad_lines))
    return replace(app, screen=replace(home, loading=None), storage=storage, notice=notice)
