"""One race as it goes on air: viewers enter, and frames come out."""

from collections.abc import Sequence

from bot.features.race import announcements
from bot.features.race.frames import RaceFrames
from bot.features.race.walls import Walls
from bot.host.events.mode import EventContext, EventReport
from bot.host.events.roster import Placing
from bot.model.players import SYSTEM, Player
from bot.model.reply import Frame, Reply
from games.events import TICKS, Moment
from games.race.giveaway import Giveaway, GiveawayRace
from games.race.race import Race
from games.race.rules import LANES, USUAL, RaceRules, ticket
from games.race.story import Story
from render.live_event import LiveCard, live_picture
from render.live_stages import LANES_SHOWN, Track
from render.picture import Name, Picture
from render.podium import Finisher

REMOVED = "removed"  # The order that tells of an account which was barred or linked.

_LATEST = 16  # Seconds by which the last viewers see the stream late, and type.
_CRATE_EVERY = 10  # Seconds.
_TEST = {"duration": 26, "countdown": 4}
_STAND_INS = 12
_OF_CHAT = 3
_TAUGHT = ("play", "fire", "event me")


class RacePresenter:
    def __init__(self, context: EventContext) -> None:
        giveaway = context.options if isinstance(context.options, Giveaway) else None
        made_of = _rules(context, bool(giveaway)), context.seed, context.last.get("target")
        self.simulation = GiveawayRace(giveaway, *made_of) if giveaway else Race(*made_of)
        self._context = context
        self._community = context.community
        self._roster = context.roster
        self._giveaway = giveaway
        self._seed = giveaway.seed if giveaway else str(context.seed)
        self._tickets: set[int] = set()
        self._story = Story(self.simulation)
        self._frames = RaceFrames(self.simulation, context.roster, context.community)
        self._walls = Walls(self.simulation, context.comments, context.on_air)
        self._moments: list[Moment] = []
        self._crate_at = 0.0

    def play(self, player: Player, _args: str = "") -> str:
        race, people, numbers = self.simulation, self._community.people, self._roster.numbers
        if (number := numbers.get(player)) is not None:
            return "race.play.already" if race.is_in(number) else "race.play.out"
        if not race.is_open:
            return "race.play.closed"
        if people.is_barred(player):  # The router lets an admin by.
            return "host.barred"
        earns = self._community.earns(player)
        if self._giveaway and not earns:
            return "race.play.closed"
        mine = ticket(self._seed, f"{player.platform} {player.login or player.id}")
        if mine in self._tickets:  # Not every platform's logins are unique.
            mine = ticket(self._seed, f"{player.platform} {player.login} {player.id}")
        if (number := race.enter(mine)) is None:
            return "barrage.fire.full"
        self._tickets.add(mine)
        self._roster.add(player)
        # So that unlinking gives no second entry.
        for account in people.linked(player) if earns else ():
            if self._community.earns(account):
                numbers[account] = number
        return "race.play.entered"

    def order(self, player: Player, command: str, _args: str) -> None:
        """A wallet that was just linked keeps its first entry, and a barred one loses its own."""
        if command != REMOVED:
            return
        people, numbers = self._community.people, self._roster.numbers
        wallet = people.wallet(player)
        if entries := sorted({numbers[account] for account in wallet if account in numbers}):
            for number in entries[0 if people.is_barred(player) else 1 :]:
                self.simulation.withdraw(number)
            numbers |= dict.fromkeys(wallet, entries[0])

    def drop_crate(self) -> bool:
        """It holds rainbow trails for all, and changes nothing."""
        race = self.simulation
        if not self._crate_at <= race.time <= race.rules.slows_at - _CRATE_EVERY / 2:
            return False
        self._crate_at = race.time + _CRATE_EVERY
        self._moments.append(Moment("crate"))
        return True

    def step(self) -> Frame:
        race = self.simulation
        if self._context.is_test and race.size < _STAND_INS and race.tick % (TICKS // 3) == 0:
            name = self._community.words("barrage.test.shooter", number=race.size + 1)
            self.play(Player(SYSTEM, f"stand-in:{race.size}", name))
        moments, self._moments = [*self._moments, *race.step()], []
        if call := self._story.tell():
            moments.append(call)
        return self._frames.tick(moments, self._walls.put_up())

    def stop(self) -> Frame:
        self.simulation.stop()
        return self._frames.tick([], [])

    def withdraw(self) -> Frame | None:
        walls = self._walls.withdraw()
        return {"type": "walls", "walls": walls} if walls else None

    def censor(self) -> None:
        self._walls.withdraw()

    def state(self) -> Frame:
        giveaway, context = self._giveaway, self._context
        return {
            **self._frames.state(),
            "lastCall": max(0, self.simulation.rules.entry_closes - context.notice),
            "works": [command for command in _TAUGHT if self._community.works(command)],
            "compact": self._community.settings.overlay.layout == "compact",
            "walls": self._walls.all(),
            "giveaway": giveaway
            and {
                "prize": self._prize(giveaway),
                "hash": giveaway.hash,
                "leftOut": announcements.left_out(self._community),
            },
        }

    def results(self) -> Frame:
        return {"photo": self._frames.photo(), "seed": self._giveaway and self._seed}

    def opening(self) -> Reply:
        on_air, rules = self._context.on_air, self.simulation.rules
        return announcements.opening(self._community, on_air, rules, self._giveaway)

    def progress(self) -> str:
        words = self._community.words
        line = announcements.progress(self.simulation, words)
        if not self._giveaway:
            return line
        return f"{line} {words('giveaway.status.race', prize=self._prize(self._giveaway))}"

    def picture(self, best: Sequence[Placing]) -> Picture:
        race, words = self.simulation, self._community.words
        first = LANES + LANES_SHOWN
        ways = dict(zip(race.order[:first].tolist(), race.distances[:first].tolist(), strict=True))
        # The best of chat, however many computers are ahead of them.
        shown = list(dict.fromkeys([n for n in ways if n >= 0][:_OF_CHAT] + list(ways)))
        # In the order of their numbers, so that a rocket keeps its lane while it stays ahead.
        rockets = [
            (self._name(n), n, ways[n] / race.rules.legs) for n in sorted(shown[:LANES_SHOWN])
        ]
        card = LiveCard(
            self._prize(self._giveaway) if self._giveaway else words("race.title"),
            race.time,
            race.rules.duration,
            words("race.picture.racers", count=race.racers),
            Track(rockets),
            [Finisher(each.name, "", each.points) for each in best],
            words("live.entry_open") if race.is_open and race.tick >= 0 else "",
            words("live.entry_closed"),
        )
        return live_picture(card, words)

    def closing(self, report: EventReport, best: Sequence[Placing]) -> Reply:
        prize = self._prize(self._giveaway) if self._giveaway else None
        return announcements.closing(self.simulation, report, best, prize, self._community.words)

    def _name(self, rocket: int) -> Name:
        if rocket >= 0:
            return self._roster.marked(rocket)
        name = self._community.words("race.computer", number=-rocket)
        return Name(name, name)

    def _prize(self, giveaway: Giveaway) -> str:
        return announcements.shown_prize(
            giveaway.prize, self._context.on_air, self._community.words
        )


def _rules(context: EventContext, for_prize: bool) -> RaceRules:
    settings = context.community.settings
    chosen = settings.barrage
    # Entry stays open into the race. Only a longer delay than that needs a longer countdown.
    countdown = context.countdown * (1 + for_prize) + max(0, settings.stream.delay - _LATEST)
    return RaceRules(
        **_TEST
        if context.is_test
        else {"duration": context.seconds or USUAL, "countdown": countdown},
        reward=chosen.reward,
        bonus=chosen.bonus,
        lateness=max(_LATEST, context.notice),
        for_prize=for_prize,
    )
