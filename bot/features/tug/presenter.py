"""One tug as it goes on air."""

from collections.abc import Sequence

from bot.features.shooting.presenter import ShootingPresenter, chosen_rules
from bot.features.shooting.test_run import SHORT
from bot.features.shooting.typed import read_weapon
from bot.features.tug import announcements
from bot.features.tug.sides import sides_for
from bot.host.events.mode import EventContext, EventReport
from bot.host.events.roster import Placing
from bot.model.players import SYSTEM, Player
from bot.model.reply import Frame, Reply
from games.shooting.rockets import Aim, Nudge, Position
from games.shooting.weapons import Weapon
from games.tug.event import Tug
from games.tug.rules import Team, TugRules
from render.live_stages import Rope
from render.picture import Name, Picture

# A warm, dark red and a pale blue differ for every kind of colour blindness, and in grey.
COLOURS = ("#ff4f38", "#6fd0ff")


class TugPresenter(ShootingPresenter[Tug]):
    def __init__(self, context: EventContext) -> None:
        self._sides = sides_for(context)
        chosen = chosen_rules(context)
        if context.is_test:
            chosen |= SHORT
        super().__init__(context, Tug(TugRules(**chosen), context.seed, self._sides.details()))
        self._names = self._team_names()  # As at the last withdrawal.

    def play(self, player: Player, args: str = "") -> str:
        game, rocket = self.simulation, self.roster.numbers.get(player)
        wanted = self._sides.team_for(player, args)
        if rocket is None:
            if (rocket := game.join(wanted)) is None:
                return "barrage.fire.full"
            self._enrol(player, rocket)
        if (answer := self.fire(rocket, args)) != "barrage.fire.taken":
            return answer
        team = game.team_of(rocket)
        return f"tug.{'fired' if wanted is None or wanted is team else 'stays'}.{team.key}"

    def weapon(self, args: str) -> Weapon:
        return read_weapon(args)

    def steer(self, player: Player, order: Aim | Position | Nudge) -> None:
        """Until a viewer has fired, they have no side to stand on."""
        if (rocket := self.roster.numbers.get(player)) is not None:
            super().steer(player, order)
            self.simulation.keep_on_side(rocket)

    def step(self) -> Frame:
        while (rocket := self.simulation.add_computer()) is not None:
            self._enrol(Player(SYSTEM, f"computer:{rocket}", ""), rocket)
        return super().step()

    def viewer(self, rocket: int) -> dict[str, object]:
        if self.simulation.fleet.is_computer[rocket]:
            colour = COLOURS[self.simulation.team_of(rocket)]
            return {"name": self.community.words("tug.computer"), "colour": colour}
        return super().viewer(rocket)

    def withdraw(self) -> Frame | None:
        """A ban takes a raider's name off their team, even if they aren't playing."""
        frame, before, self._names = super().withdraw(), self._names, self._team_names()
        if self._names == before:
            return frame
        return {"type": "remove", "barriers": [], **(frame or {}), "names": self._names}

    def censor(self) -> None:
        super().censor()
        self._names = self._team_names()

    def setup(self) -> Frame:
        rules = self.simulation.rules
        return {
            "names": self._team_names(),
            "colours": COLOURS,
            "sides": self._sides.kind,
            "canPick": self._sides.can_pick,
            "width": rules.gift_width,
            "reach": rules.reach,
            "finalPush": rules.final_push,
        }

    def facts(self) -> Frame:
        game = self.simulation
        teams, crates, until = game.teams, game.crates, round(game.crates.boost_until, 2)
        return {
            "viewers": tuple(teams.viewers),
            "firing": teams.firing(game.time, computers=False),
            "boost": None if crates.boosted is None else {"team": crates.boosted, "until": until},
        }

    def pose(self) -> dict[str, float]:
        return {"gift": self.simulation.gift.place * self.simulation.rules.reach}

    def results(self) -> Frame:
        rocket = self.simulation.winning_shot
        return {**super().results(), "shot": None if rocket is None else self.viewer(rocket)}

    def opening(self) -> Reply:
        return announcements.opening(self.community, self.simulation.rules, self._sides)

    def progress(self) -> str:
        return announcements.progress(self.simulation, self._sides, self.community.words)

    @property
    def viewers(self) -> int:
        return sum(self.simulation.teams.viewers)

    def picture(self, best: Sequence[Placing]) -> Picture:
        game, names = self.simulation, [self._sides.name(team) for team in Team]
        rope = Rope(names, tuple(game.teams.viewers), game.gift.place, game.tick)
        return self.live_picture(self.community.words("tug.title"), rope, "", best)

    def closing(self, report: EventReport, best: Sequence[Placing]) -> Reply:
        game, words, shot = self.simulation, self.community.words, None
        if (rocket := game.winning_shot) is not None:
            shot = self.roster.marked(rocket)
            if game.fleet.is_computer[rocket]:
                shot = Name(words("tug.computer"), words("tug.computer"))
        return announcements.closing(game, self._sides, shot, report, best, words)

    def _enrol(self, player: Player, rocket: int) -> None:
        """In their team's colour, wherever they are named."""
        colour = COLOURS[self.simulation.team_of(rocket)]
        # Not by `replace`, which would cost as much as the rest of their shot.
        self.roster.add(
            Player(player.platform, player.id, player.name, player.login, colour, player.source)
        )

    def _team_names(self) -> list[str]:
        return [name.mark + name.display for name in map(self._sides.name, Team)]
