"""How Crossroads answers a mouse, a finger and a keyboard."""

from pygame_rules.core.phrases import counted
from pygame_rules.games.crossroads.narrator import explain, owner_name
from pygame_rules.games.crossroads.notation import parts, write
from pygame_rules.games.crossroads.scoring import NEUTRAL, REACH
from pygame_rules.games.crossroads.sheet import Sheet
from pygame_rules.games.crossroads.ui import motion, picture, pieces
from pygame_rules.games.crossroads.ui.aim import Aim
from pygame_rules.games.crossroads.ui.art import art
from pygame_rules.games.crossroads.ui.guide import GUIDE
from pygame_rules.games.crossroads.ui.picture import SheetScene, view_of
from pygame_rules.games.crossroads.wording import SIZES
from pygame_rules.svg.drawing import XY, Drawing, chevron, toward
from pygame_rules.svg.game_ui import Frame, GameUI, Tool

#: As the arrows look on screen, in degrees clockwise from up.
ARROWS = {"arrowleft": 270, "arrowup": 0, "arrowdown": 180, "arrowright": 90}
STRIDE = 10


class SheetUI(GameUI[Sheet, Aim]):
    guide = GUIDE
    aids_label = "Show strings and the score so far"
    has_art = True
    after_tap = "Drag or nudge it, then Place."

    def draw(self, scene: SheetScene) -> Drawing:
        return picture.draw(scene)

    def art(self, scene: SheetScene, caption: bool) -> Drawing:
        return art(scene, caption)

    def frames(self, position: Sheet) -> list[Frame]:
        return motion.frames(position)

    def held(self, scene: SheetScene, seat: int) -> Drawing:
        colour = pieces.colour_of(seat, scene.seats)
        return (
            pieces.line_key(colour) if scene.position.over else pieces.hand(colour, scene.position.held(seat))
        )

    def no_aim(self) -> Aim:
        return Aim()

    def aim_of(self, position: Sheet, move: str) -> Aim:
        return Aim(*parts(move))

    def move(self, position: Sheet, aim: Aim) -> str | None:
        centre = aim.centre_on(position)
        return write(aim.size_on(position), centre) if centre else None

    def hover(self, scene: SheetScene, aim: Aim, at: XY | None) -> Aim:
        view = view_of(scene)
        on_sheet = at and all(0 <= along <= limit for along, limit in zip(at, view.size, strict=True))
        return aim._replace(centre=view.spot(at) if at and on_sheet else None)

    def drag(self, scene: SheetScene, aim: Aim, origin: XY, at: XY, fingertip: float) -> Aim:
        above = at[1] - fingertip - REACH[aim.size_on(scene.position)]
        return aim._replace(centre=view_of(scene).spot((at[0], above)))

    def press(self, scene: SheetScene, aim: Aim, key: str) -> Aim:
        sheet, view, plain = scene.position, view_of(scene), key.removeprefix("shift+")
        if plain.upper() in sheet.held(sheet.placing):
            return aim._replace(size=plain.upper())
        if plain not in ARROWS:
            return aim
        centre = aim.centre_on(sheet)
        if not centre:
            return aim._replace(centre=(round(sheet.extent[0] // 2, -1), round(sheet.extent[1] // 2, -1)))
        return aim._replace(
            centre=view.spot(toward(ARROWS[plain], STRIDE if key == plain else 1, view.show(centre)))
        )

    def tools(self, scene: SheetScene, aim: Aim) -> list[list[Tool]]:
        sheet = scene.position
        colour, held = pieces.colour_of(sheet.placing, scene.seats), sheet.held(sheet.placing)
        sizes = [
            Tool(
                size.lower(),
                f"{name.title()} pyramid",
                pieces.icon(colour, size),
                size == aim.size_on(sheet),
                size in held,
            )
            for size, name in SIZES.items()
        ]
        nudges = [
            Tool(
                f"shift+{key}", f"Nudge {key.removeprefix('arrow')}", chevron(angle), enabled=bool(aim.centre)
            )
            for key, angle in ARROWS.items()
        ]
        return [sizes, nudges]

    def instruction(self, position: Sheet, touch: bool) -> str:
        how = "Tap the sheet." if touch else "Click on the sheet."
        return f"Your three pyramids make a triangle. Crossings score. {how}"

    def reminder(self, position: Sheet) -> str:
        if position.placing != NEUTRAL:
            return ""
        return "Now place a grey pyramid. Where grey's paths cross yours, only you score."

    def commentary(self, scene: SheetScene) -> str:
        sheet, step = scene.position, scene.frame.step if scene.frame else 0
        if not step:
            return ""
        if motion.marked(sheet, step):
            return "Counting the points…"
        owner = sheet.owners[(step - 1) // motion.STEPS_PER_COLOUR]
        return f"Tracing {owner_name(owner, scene.names)}'s triangle…"

    def explain(self, scene: SheetScene) -> str:
        points = picture.pointed_at(scene)
        if not scene.spotlight:
            return " ".join(f"{explain(point, scene.names)}." for point in points)
        if not (scene.aids or scene.position.over):
            return ""
        crossings = sum(point.kind == "crossing" for point in points)
        causes = f"{counted(crossings, 'crossing')} and {counted(len(points) - crossings, 'path')}"
        return f"{scene.names[scene.spotlight - 1]} scores for {causes} over a pyramid."
