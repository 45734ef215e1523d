"""Small things that a person asks for on any screen: settings, sharing, pictures."""

from dataclasses import replace

from pygame_rules.app import wording
from pygame_rules.app.effects import Download, Persist, Print, Reload, Select
from pygame_rules.app.events import page
from pygame_rules.app.session import Session, at_rest
from pygame_rules.app.state import App, Home
from pygame_rules.app.update import playing
from pygame_rules.record.codec import to_code


def update(app: App, event: page.Request) -> App:
    storage, screen = app.storage, app.screen
    match event:
        case page.Toggle(switch):
            return replace(app, storage=storage.with_settings(**{switch: not storage.settings.is_on(switch)}))
        case page.SetTheme(theme):
            return replace(app, storage=storage.with_settings(theme=theme))
        case page.TogglePanel():
            return replace(app, panel=not app.panel)
        case page.Dismiss() if isinstance(screen, Home) and not app.notice:
            return replace(app, screen=replace(screen, deleted=()))
        case page.Dismiss():
            return replace(app, notice=None)
        case page.Protect():
            return app.asking(Persist())
        case page.ApplyUpdate():
            return app.asking(Reload())
        case page.Passed("failed", text, sends):
            return app.with_dialog("uncopied", {"text": text, "sends": sends}).asking(Select("uncopied"))
        case page.Passed(how, _, sends):
            app = mark_sent(app, sends)
            return app.saying(wording.MOVE_COPIED if sends else wording.COPIED) if how == "copied" else app
        case page.Export():
            return _export(app, event)
    return app


def mark_sent(app: App, code: str) -> App:
    """Note that the others have the game, unless it has changed while the share sheet was open."""
    session = app.screen
    if not (isinstance(session, Session) and to_code(session.record) == code):
        return app
    sent = at_rest(
        session.record, session.local._replace(shared=len(session.record.moves)), app.environment.seed
    )
    return playing.going_on(replace(app, dialog=None), session, sent)


def _export(app: App, event: page.Export) -> App:
    # Imported here, so that the page starts without them.
    from pygame_rules.app.pictures import picture_for, png_of
    from pygame_rules.export.pictures import file_name

    if isinstance(app.screen, Home):
        return app
    record, svg = picture_for(app, event.subject)
    name = file_name(record, event.subject, event.form)
    if event.form == "png":
        return app.asking(png_of(name, svg))
    return app.asking(Print(svg) if event.form == "print" else Download(name, "image/svg+xml", svg))
