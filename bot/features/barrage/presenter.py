"""One barrage as it goes on air, plain or varied."""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.barrage import announcements
from bot.features.shooting.announcements import heat_line
from bot.features.shooting.presenter import ShootingPresenter, chosen_rules
from bot.features.shooting.test_run import SHORT
from bot.features.shooting.typed import read_weapon
from bot.host.events.mode import EventContext, EventReport, Presenter
from bot.host.events.roster import Placing
from bot.model.players import SYSTEM, Player
from bot.model.reply import Frame, Reply
from games.barrage.event import Barrage
from games.barrage.line_up import LineUp
from games.barrage.rules import Rules
from games.barrage.varied import WEAK_PAY, VariedBarrage
from games.heat import Heat
from games.shooting.weapons import Weapon
from render.barrage import gift_emblem
from render.live_stages import UnderFire
from render.picture import Picture

_TEST_HITS, _TEST_TOUGHNESS = 110, 1.2  # The stand-ins win before long.


def begin(context: EventContext) -> Presenter:
    is_varied = context.community.settings.barrage.variety and not context.is_first
    return VariedPresenter(context) if is_varied else BarragePresenter(context)


class BarragePresenter(ShootingPresenter[Barrage]):
    def __init__(self, context: EventContext) -> None:
        settings = context.community.settings.barrage
        chosen = chosen_rules(context)
        chosen |= {"hits": settings.hits, "volleys": settings.volleys}
        if context.is_test:
            chosen |= {**SHORT, "hits": _TEST_HITS}
        super().__init__(context, Barrage(Rules(**chosen), context.seed, context.last))

    def setup(self) -> Frame:
        rules = self.simulation.rules
        return {"x": rules.car_start, "speed": rules.car_speed, "width": rules.field.car_width}

    def opening(self) -> Reply:
        return announcements.opening(self.community, self.simulation.rules)

    def progress(self) -> str:
        return announcements.progress(self.simulation, self.community.words)

    def picture(self, best: Sequence[Placing]) -> Picture:
        title = self.community.words("barrage.title")
        return self.live_picture(title, _target(self.simulation), "", best)

    def closing(self, report: EventReport, best: Sequence[Placing]) -> Reply:
        return announcements.closing(report, best, self.community.words)


class VariedPresenter(ShootingPresenter[VariedBarrage]):
    def __init__(self, context: EventContext) -> None:
        settings, chosen = context.community.settings, chosen_rules(context)
        chosen |= SHORT if context.is_test else {"hits": settings.barrage.hits}
        rules = Rules(**chosen)
        line_up = LineUp.draw(
            context.seed,
            context.last,
            rules.duration,
            only_car=settings.overlay.gift != "car",
            has_heat=not settings.barrage.hits,
        )
        if context.is_test:
            line_up = replace(line_up, luck=_TEST_TOUGHNESS / (line_up.heat or Heat()).toughness)
        super().__init__(context, VariedBarrage(rules, line_up, context.seed, context.last))

    def weapon(self, args: str) -> Weapon:
        return read_weapon(args)

    def play(self, player: Player, args: str = "") -> str:
        if player.platform == SYSTEM and self.roster.numbers.get(player, 0) % 2:
            args = self.simulation.weak_spot.name  # Every other stand-in reads the screen.
        return super().play(player, args)

    def setup(self) -> Frame:
        line_up = self.simulation.line_up
        return {
            "target": line_up.target,
            "golden": line_up.is_golden,
            "twist": line_up.twist,
            "wind": line_up.wind,
            "heat": line_up.heat and {"level": line_up.heat.level, "record": line_up.heat.record},
            "weakReward": WEAK_PAY * self.simulation.rules.reward,
            "size": self.simulation.trip.scale,
        }

    def facts(self) -> Frame:
        game = self.simulation
        return {
            "weak": None if game.weak_spot is Weapon.VOLLEY else game.weak_spot.name.lower(),
            "width": round(game.width, 1),
            "armour": game.is_armoured,
            "shield": game.is_shielded,
        }

    def pose(self) -> dict[str, float]:
        return {"nose": self.simulation.trip.nose(self.simulation.time)}

    def results(self) -> Frame:
        game = self.simulation
        blow, heat = game.health.final_blow, Heat.after(game.details())
        is_kept = game.line_up.heat and not self.context.is_test
        return {
            **super().results(),
            "finalBlow": None if blow is None else self.viewer(blow),
            "heat": {"level": heat.level, "record": heat.record} if is_kept else None,
        }

    def opening(self) -> Reply:
        game = self.simulation
        return announcements.varied_opening(self.community, game.rules, game.line_up)

    def progress(self) -> str:
        game, words = self.simulation, self.community.words
        lines = announcements.line_up_lines(game.line_up, words)
        return " ".join([announcements.progress(game, words), *lines])

    def picture(self, best: Sequence[Placing]) -> Picture:
        game, words, cue = self.simulation, self.community.words, ""
        if game.weak_spot is not Weapon.VOLLEY:
            weapon = words(f"barrage.fire.{game.weak_spot.name.lower()}")
            cue = words("live.weak_spot", weapon=weapon)
        return self.live_picture(words("barrage.title"), _target(game), cue, best)

    def closing(self, report: EventReport, best: Sequence[Placing]) -> Reply:
        game, words = self.simulation, self.community.words
        lines, heat = [], game.line_up.heat
        if (blow := game.health.final_blow) is not None:
            lines.append(words("barrage.closing.final_blow", name=self.roster.marked(blow).in_full))
        if heat:
            lines.append(heat_line(heat, Heat.after(report.details), words))
        return announcements.closing(report, best, words, lines)


def _target(game: Barrage | VariedBarrage) -> UnderFire:
    way = max(0, game.time) / game.rules.duration
    return UnderFire(gift_emblem(game.details()), way, game.hp, game.fleet.shooters, game.tick)
