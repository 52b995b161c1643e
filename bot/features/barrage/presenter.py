"""One barrage as it goes on air."""

from collections.abc import Sequence

from bot.features.barrage import announcements
from bot.features.shooting.presenter import ShootingPresenter, chosen_rules
from bot.features.shooting.test_run import SHORT
from bot.host.events.mode import EventContext, EventReport
from bot.host.events.roster import Placing
from bot.model.reply import Frame, Reply
from games.barrage.event import Barrage
from games.barrage.rules import Rules

_TEST_HITS = 110  # The stand-ins win before long.


class BarragePresenter(ShootingPresenter[Barrage]):
    def __init__(self, context: EventContext) -> None:
        settings = context.community.settings.barrage
        chosen = chosen_rules(context)
        chosen |= {"hits": settings.hits, "volleys": settings.volleys}
        if context.is_test:
            chosen |= {**SHORT, "hits": _TEST_HITS}
        super().__init__(context, Barrage(Rules(**chosen), context.seed))

    def setup(self) -> Frame:
        rules = self.simulation.rules
        return {"x": rules.car_start, "speed": rules.car_speed, "width": rules.field.car_width}

    def opening(self) -> Reply:
        return announcements.opening(self.community, self.simulation.rules)

    def progress(self) -> str:
        return announcements.progress(self.simulation, self.community.words)

    def closing(self, report: EventReport, best: Sequence[Placing]) -> Reply:
        return announcements.closing(report, best, self.community.words)
