"""Turns a shooting event into the frames of `render/pages/overlay/shooting/protocol.d.ts`."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from weakref import WeakMethod

import numpy as np

from bot.features.shooting.draw_budget import DrawBudget
from bot.host.events.comments import Comment
from bot.host.events.roster import Roster, colour, tag
from bot.host.on_air.moderation import OnAir
from bot.model.reply import Frame
from games.events import Moment
from games.shooting.barriers import Barrier
from games.shooting.bullets import BulletKind, Fate, Floats, Settled
from games.shooting.field import HEIGHT, WIDTH, Field
from games.shooting.health import MAX_HP
from games.shooting.shootout import Shootout, Step, Totals

TOP = 3
_TOP_EVERY = 6  # Ticks.


@dataclass(slots=True)
class _Banner:
    barrier: Barrier
    comment: Comment
    count: int | None = None  # As last sent.


class Frames:
    def __init__(
        self,
        game: Shootout,
        roster: Roster,
        on_air: OnAir,
        seed: int,
        viewer: Callable[[int], dict[str, object]],
    ) -> None:
        self._on_air = on_air
        self._game = game
        self._roster = roster
        # In a cycle, each event's megabytes would stay until Python's rare full collection.
        self._weak_viewer = WeakMethod(viewer)
        self._budget = DrawBudget(game.fleet, seed)
        self._banners: dict[int, _Banner] = {}
        self._shots: dict[int, Frame] = {}
        self._rockets: set[int] = set()  # As last sent, like the next two.
        self._totals = Totals()
        self._top: list[Frame] = []
        self._changed: set[int] = set()

    @property
    def on_show(self) -> list[int]:
        return sorted(self._rockets)

    @property
    def totals(self) -> Totals:
        totals, withheld = self._game.totals, self._roster.withheld(self._game)
        return replace(totals, points=totals.points - withheld) if withheld else totals

    def label(self, barrier: Barrier, comment: Comment) -> None:
        self._banners[barrier.id] = _Banner(barrier, comment)

    def withdraw(self) -> list[Barrier]:
        """Forget the barriers whose comments a mod has withdrawn, and give them."""
        return [
            self._banners.pop(banner.barrier.id).barrier
            for banner in tuple(self._banners.values())
            if (message := banner.comment.message)
            and self._on_air.is_withdrawn(message, banner.comment.since)
        ]

    def wipe(self) -> None:
        """Take off for good the text that may no longer be shown. Its barriers stay, as shapes."""
        for banner in self._banners.values():
            comment = banner.comment
            if comment.message and (self._on_air.blank or not self._on_air.is_fit(comment.text)):
                banner.comment = replace(comment, parts=())

    def steered(self, rocket: int) -> None:
        self._changed.add(rocket)
        self._budget.pilot(rocket, self._game.tick)

    def tick(self, step: Step) -> Frame:
        game = self._game
        fates = [fate for batch in step.settled for fate in self._fates(batch)]
        shots = self._launch(self._budget.pick(step.launched, game.tick))
        before, self._rockets = self._rockets, self._budget.rockets
        changed = (self._rockets - before) | (self._rockets & self._changed)
        self._changed.clear()
        for barrier in (*step.gone, *(each.barrier for each in step.broken)):
            del self._banners[barrier]
        barriers, counts = self._barrier_news()
        news: dict[str, object] = {
            "rockets": self._rocket_list(changed),
            "left": sorted(before - self._rockets),
            "shots": shots,
            "fates": fates,
            "barriers": barriers,
            "counts": counts,
            "broken": [(each.barrier, round(each.time, 4)) for each in step.broken],
            "gone": step.gone,
            "moments": list(map(self._moment, step.moments)),
            "ending": game.ending,
        }
        if (totals := self.totals) != self._totals:
            self._totals, news["totals"] = totals, asdict(totals)
        if (game.ending or game.tick % _TOP_EVERY == 0) and (top := self._best()) != self._top:
            self._top = news["top"] = top
        return {"type": "tick", "t": round(game.time, 4)} | {k: v for k, v in news.items() if v}

    def state(self) -> Frame:
        game, rules = self._game, self._game.rules
        return {
            "t": round(game.time, 4),
            "field": _geometry(rules.field, game.crates.height),
            "countdown": rules.countdown,
            "duration": rules.duration,
            "volleys": rules.volleys,
            "reward": rules.reward,
            "bonus": rules.bonus,
            "maxHp": MAX_HP,
            "blank": self._on_air.blank,
            "totals": asdict(self.totals),
            "top": self._best(),
            "rockets": self._rocket_list(self._rockets),
            "shots": [] if game.ending else list(self._shots.values()),
            "barriers": [self._barrier(b) for b in self._banners.values() if b.count is not None],
        }

    def _viewer(self, rocket: int) -> dict[str, object]:
        viewer = self._weak_viewer()
        assert viewer
        return viewer(rocket)

    def _best(self) -> list[Frame]:
        best = (each for each in self._roster.best(self._game, TOP) if each.score or each.points)
        return [self._roster.standing(each) | self._viewer(each.number) for each in best]

    def _moment(self, moment: Moment) -> Frame:
        named = {} if moment.player is None else {"viewer": self._viewer(moment.player)}
        return {"kind": moment.kind, **moment.values, **named}

    def _rocket_list(self, which: set[int]) -> list[Frame]:
        if not which:
            return []
        fleet, rockets = self._game.fleet, sorted(which)
        return [
            self._viewer(rocket)
            | {
                "id": rocket,
                "tag": tag(self._roster.players[rocket]),
                "x": round(float(x), 1),
                "y": round(float(y), 1),
                "aim": None if (aim := fleet.aim(rocket)) is None else round(aim, 1),
                "pilot": self._budget.is_pilot(rocket),
                "volleys": self._game.rules.volleys - int(fleet.launched[rocket]),
            }
            for rocket, x, y in zip(rockets, *fleet.places(np.array(rockets)), strict=True)
        ]

    def _launch(self, bullets: Floats) -> list[Frame]:
        now, climb = self._game.time, self._game.rules.climb
        shots: list[Frame] = []
        for bullet, owner, _, x, vx, exit_time, _, kind in bullets.T.tolist():
            self._changed.add(int(owner))
            self._shots[int(bullet)] = shot = {
                "id": int(bullet),
                "rocket": int(owner),
                "colour": self._viewer(int(owner))["colour"],
                "t": round(now, 4),
                "x": round(x + vx * now, 1),
                "y": round(climb * (exit_time - now), 1),
                "vx": round(vx, 1),
                "vy": round(-climb, 1),
            }
            if kind:
                shot["kind"] = BulletKind(int(kind)).name.lower()
            shots.append(shot)
        return shots

    def _fates(self, batch: Settled) -> list[Frame]:
        if not len(batch.times):
            return []
        rules, drawn = self._game.rules, self._budget.land(batch.bullets)
        fates: list[Frame] = []
        for (bullet, owner, worth, x, vx, exit_time, _, _), time in zip(
            batch.bullets.T[drawn].tolist(), batch.times[drawn].tolist(), strict=True
        ):
            del self._shots[int(bullet)]
            is_paid = batch.fate is Fate.HIT and not self._game.fleet.is_computer[int(owner)]
            is_paid = is_paid and int(owner) not in self._roster.unpaid
            fate = {
                "id": int(bullet),
                "fate": batch.fate,
                "t": round(time, 4),
                "x": round(x + vx * time, 1),
                "y": round(rules.climb * (exit_time - time), 1),
                "points": round(worth * rules.reward) if is_paid else 0,
            }
            fates.append(self._viewer(int(owner)) | fate)
        return fates

    def _barrier_news(self) -> tuple[list[Frame], list[tuple[int, int]]]:
        new, counts, stack = [], [], self._game.stack
        for banner in self._banners.values():
            sent, banner.count = banner.count, stack - banner.barrier.popped
            if sent is None:
                new.append(self._barrier(banner))
            elif sent != banner.count:
                counts.append((banner.barrier.id, banner.count))
        return new, counts

    def _barrier(self, banner: _Banner) -> Frame:
        barrier, comment, now = banner.barrier, banner.comment, self._game.time
        return {
            "id": barrier.id,
            "lane": barrier.lane,
            "t": round(now, 4),
            "x": round(barrier.x(now), 1),
            "speed": barrier.speed,
            "width": barrier.width,
            "count": banner.count,
            "parts": [] if self._on_air.blank else [part.frame() for part in comment.parts],
            "colour": colour(comment.message.player) if comment.message else None,
        }


def _geometry(field: Field, crates: float) -> Frame:
    return {
        "layout": field.layout,
        "width": WIDTH,
        "height": HEIGHT,
        "panels": asdict(field.panels),
        "lanes": [asdict(lane) for lane in field.lanes],
        "road": asdict(field.road),
        "dock": asdict(field.dock),
        "crates": crates,
    }
