"""One boss fight as it goes on air. `render/pages/overlay/scenes/boss/` draws it."""

import re
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial

import numpy as np

from bot.features.boss import announcements
from bot.features.shooting.presenter import ShootingPresenter, chosen_rules
from bot.features.shooting.test_run import SHORT
from bot.features.shooting.typed import read_aim, read_weapon
from bot.host.events.mode import EventContext, EventReport
from bot.host.events.roster import Placing
from bot.model.players import SYSTEM, Player
from bot.model.reply import Frame, Reply
from config.text import fold
from games.boss import weak_points
from games.boss.event import BossFight
from games.boss.rules import FIELDS, BossRules
from games.boss.weak_points import Side
from games.heat import Heat
from games.shooting.field import WIDTH
from games.shooting.weapons import Weapon
from render.art.bosses import portrait
from render.live_stages import UnderFire
from render.picture import Picture

_TEST = SHORT | {"volleys": 20, "notice": 0}
_MIDDLE = re.compile(r"\W*(mid|cent)")


class BossPresenter(ShootingPresenter[BossFight]):
    def __init__(self, context: EventContext) -> None:
        chosen = chosen_rules(context, BossRules().duration)
        chosen["field"] = FIELDS[chosen["field"].layout]
        last = context.last
        if context.is_test:  # At no heat, so that the stand-ins win.
            chosen, last = chosen | _TEST, {"target": last.get("target")}
        super().__init__(context, BossFight(BossRules(**chosen), context.seed, last))

    @property
    def taught(self) -> Sequence[str]:
        return (*super().taught, "shield")

    def weapon(self, args: str) -> Weapon:
        return read_weapon(args)

    def play(self, player: Player, args: str = "") -> str:
        if player.platform == SYSTEM and self.roster.numbers.get(player, 0) % 2:
            # Every other stand-in reads the screen.
            self.order(player, "aim", self.simulation.weak_points.side.name)
            if self.simulation.strikes.mark:
                self.order(player, "shield", "")
        return super().play(player, args)

    def order(self, player: Player, command: str, args: str) -> str | None:
        if command not in ("shield", "aim"):
            return super().order(player, command, args)
        game, side = self.simulation, read_side(args) if command == "aim" else None
        if command == "aim" and side is None:
            return None  # A slip of the thumb must not undo a lock.
        if (rocket := self.rocket(player, to_fire=False)) is None:
            return "barrage.fire.full"
        self._frames.steered(rocket)
        if side is None:
            return f"boss.shield.{game.strikes.shield(rocket, game.time)}"
        return f"boss.aim.{game.weak_points.aim(rocket, side)}"

    def setup(self) -> Frame:
        game = self.simulation
        return {
            "boss": game.boss.name,
            "width": game.rules.field.car_width,
            "weakPay": weak_points.PAY if game.rules.weak_points else 0,
            "shields": game.strikes.shields,
            "fears": game.boss.fears and game.boss.fears.name.lower(),
            "heat": None if self.context.is_test else asdict(game.heat),
        }

    def facts(self) -> Frame:
        game, shown = self.simulation, self._frames.on_show
        mark, weak = game.strikes.mark, game.weak_points
        states = {
            "shielded": game.strikes.shielded,
            "jammed": game.fleet.jammed,
            "locked": weak.locked,
        }
        return {
            "phase": game.phase,
            "mark": mark and {"start": mark.span.start, "end": mark.span.end, "zones": mark.zones},
            "raised": game.strikes.raised,
            "weak": weak.open
            and {"start": weak.open.start, "end": weak.open.end, "side": weak.side},
            **{name: np.compress(state[shown], shown).tolist() for name, state in states.items()},
        }

    def pose(self) -> dict[str, float]:
        return {"x": self.simulation.x}

    def results(self) -> Frame:
        game = self.simulation
        blow, heat = game.health.final_blow, Heat.after(game.details())
        named = None if blow is None else self.viewer(blow)
        return {**super().results(), "finalBlow": named, "heat": asdict(heat)}

    def opening(self) -> Reply:
        return announcements.opening(self.community, self.simulation)

    def progress(self) -> str:
        return announcements.progress(self.simulation, self.community.words)

    def picture(self, best: Sequence[Placing]) -> Picture:
        game, words, cue = self.simulation, self.community.words, ""
        boss, side = game.boss.name, game.weak_points.side if game.weak_points.open else None
        if game.strikes.mark:
            strike, button = words(f"overlay.boss.{boss}.strike"), words("boss.button.shield")
            cue = words("live.strike", strike=strike, button=button)
        elif side is not None:
            cue = words("live.weak_point", button=words(f"boss.button.{side.name.lower()}"))
        emblem = partial(portrait, boss, False)
        stage = UnderFire(emblem, game.x / WIDTH, game.hp, self.viewers, game.tick, 310, side)
        return self.live_picture(words(f"overlay.boss.{boss}.name"), stage, cue, best)

    def closing(self, report: EventReport, best: Sequence[Placing]) -> Reply:
        rocket = self.simulation.health.final_blow
        blow = None if rocket is None else self.roster.marked(rocket).in_full
        return announcements.closing(self.simulation, report, best, blow, self.community.words)


def read_side(args: str) -> Side | None:
    """An angle stands for its side: by hand, a late viewer would only miss a boss that moves."""
    if _MIDDLE.match(fold(args[:100])):
        return Side.MIDDLE
    aim = read_aim(args)
    return None if aim is None or aim.degrees is None else Side(int(np.sign(aim.degrees)))
