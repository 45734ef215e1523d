"""Opening dialogs, and acting on their forms."""

import re
from collections.abc import Mapping
from dataclasses import replace

from pygame_rules.app import link_play, setup, wording
from pygame_rules.app.events import page
from pygame_rules.app.link_play import UNANNOUNCED, Local
from pygame_rules.app.session import Session, at_rest
from pygame_rules.app.state import App, Dialog, Draft, Home, Offer
from pygame_rules.app.update import arrival, opening, playing, requests
from pygame_rules.errors import OptionError
from pygame_rules.games import game_named
from pygame_rules.record.codec import games_in, has_damaged_sequel

Fields = Mapping[str, str]
#: The dialogs that keep what was typed in them, if they are closed without saving it.
DRAFTED = ("text", "moves")
STUDY_TEXT = re.compile(r"\[\s*game\s", re.IGNORECASE)


def update(app: App, event: page.DialogEvent) -> App:
    match event:
        case page.OpenSetup(game):
            return app.with_dialog("setup", _first_setup(app, game))
        case page.OpenDialog(name):
            return _open(app, name)
        case page.CloseDialog(discard) if app.dialog:
            closed = replace(app, dialog=None, notice=None)
            if app.dialog.name in DRAFTED and app.dialog.fields and not isinstance(app.screen, Home):
                return replace(closed, draft=None if discard else Draft(app.dialog, app.screen.record))
            return closed
        case page.Submit() if app.dialog:
            return _submit(app, *app.dialog)
    return app


def _open(app: App, name: str) -> App:
    draft, screen = app.draft, app.screen
    if draft and draft.dialog.name == name and not isinstance(screen, Home) and draft.record == screen.record:
        offer = Offer(wording.DISCARD, page.CloseDialog(discard=True))
        return replace(app.with_dialog(*draft.dialog), draft=None).saying(wording.DRAFT_KEPT, offer)
    return app.with_dialog(name)


def edit(app: App, typed: Fields) -> App:
    if not app.dialog:
        return app
    name, old = app.dialog
    return replace(app, dialog=Dialog(name, setup.changed(old, typed) if name == "setup" else typed))


def _first_setup(app: App, game: str) -> Fields:
    """Like the game that is showing, or else for friends at one screen on the usual board."""
    screen, settings = app.screen, app.storage.settings
    if isinstance(screen, Session):
        return setup.fields_of(screen.record, screen.local)
    usual = setup.fields_of(setup.quick_game(game_named(game), settings, 0), Local())
    return setup.changed(usual, {"against": setup.HERE, "name1": settings.name})


def _submit(app: App, name: str, fields: Fields) -> App:
    screen = app.screen
    if name == "text" or (name == "open" and STUDY_TEXT.search(fields.get("text", ""))):
        # Imported here, so that the page starts without it.
        from pygame_rules.app.update.study import open_text

        return open_text(app, fields.get("text", ""))
    if name == "open":
        return _paste(app, fields.get("text", ""))
    if name == "setup":
        return _start(app, fields)
    if name == "uncopied":
        return replace(requests.mark_sent(app, fields.get("sends", "")), dialog=None)
    if isinstance(screen, Session) and name in ("seats", "moves"):
        return (_reseat if name == "seats" else _rewrite)(replace(app, dialog=None), screen, fields)
    return app


def _paste(app: App, text: str) -> App:
    opened = arrival.receive(app, games_in(text))
    assert not isinstance(opened.screen, Home)
    cut_short = has_damaged_sequel(text, opened.screen.record)
    return opened.complaining(wording.LATER_LINK_DAMAGED) if cut_short else opened


def _start(app: App, fields: Fields) -> App:
    record, local = setup.start(fields, app.environment.rng())
    started = _remembering_name(opening.begin(app, record, local))
    assert isinstance(started.screen, Session)
    return replace(started, screen=replace(started.screen, start_drawn=not fields.get("start")))


def _remembering_name(app: App) -> App:
    session = app.screen
    name = isinstance(session, Session) and session.you and session.record.names[session.you - 1]
    return replace(app, storage=app.storage.with_settings(name=name)) if name else app


def _reseat(app: App, session: Session, fields: Fields) -> App:
    """Change the names, and which seats are played here."""
    record, local = session.record, session.local._replace(guessed=False)
    record = record.renamed([fields.get(f"name{seat}") for seat in range(1, record.players + 1)])
    seats = tuple(seat for seat in record.people if fields.get(f"here{seat}"))
    if len(record.people) > 1 and seats != link_play.own_seats(record, local):
        if not seats:
            raise OptionError(wording.NO_SEAT_HERE)
        first_by_link = local.seats is None and not local.shared
        local = local._replace(seats=seats, shared=UNANNOUNCED if first_by_link else local.shared)
    after = replace(at_rest(record, local, app.environment.seed), undone=session.undone)
    return _remembering_name(playing.going_on(app, session, after))


def _rewrite(app: App, session: Session, fields: Fields) -> App:
    """Replace the moves by some that were edited as text."""
    old, local = session.record, session.local._replace(helped=True)
    if not fields.get("start"):
        raise OptionError(wording.CHOOSE_FIRST)
    record = old.set_up(old.setup, int(fields["start"])).play(fields.get("text", ""))
    if local.shared > 0 and not record.continues(old.at(local.shared)):
        # Moves that came by link stay in the game that they came with.
        return playing.show(app, record.forked(app.environment.rng()), Local(helped=True))
    return playing.going_on(app, session, at_rest(record, local, app.environment.seed))
