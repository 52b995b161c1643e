"""Whether a buyer's text may be shown where viewers read it: in chat, or on the overlay."""

from collections import OrderedDict
from dataclasses import replace

from bot.features.shop.checkout import MAX_WAITING
from bot.features.shop.purchases import Purchase
from bot.host.on_air.moderation import OnAir
from bot.model.community import Community
from bot.model.message import Message, Role
from bot.model.players import Player


class TextFilter:
    """One community's. It is asked at each showing, so a newly blocked word counts at once."""

    def __init__(self, community: Community, on_air: OnAir) -> None:
        self._community = community
        self._on_air = on_air
        # For the latest purchases: the message that a mod may delete, and `OnAir.moment` then.
        self._origins: OrderedDict[int, tuple[Message, int]] = OrderedDict()

    @property
    def moment(self) -> int:
        return self._on_air.moment

    def remember(self, purchase: Purchase, message: Message, since: int) -> None:
        self._origins[purchase.id] = replace(message, text=""), since
        if len(self._origins) > MAX_WAITING:
            self._origins.popitem(last=False)

    def forget(self, player: Player) -> None:
        for number in [n for n, (origin, _) in self._origins.items() if origin.player == player]:
            del self._origins[number]

    def is_withdrawn(self, purchase: Purchase) -> bool:
        """By a panic, a bar, or a platform's ban, deletion or clear since it was bought."""
        community, buyer = self._community, purchase.buyer
        earlier = Message(community, purchase.channel, buyer, Role.VIEWER, ""), 0
        return (
            self._on_air.panic
            or community.people.is_barred(buyer)
            or self._on_air.is_withdrawn(*self._origins.get(purchase.id, earlier))
        )

    def may_show(self, purchase: Purchase) -> bool:
        return not self.is_withdrawn(purchase) and self._on_air.is_fit(purchase.text)
