"""`!shop`, `!buy` and `!skin`."""

import re
import secrets

from bot.features.shop import listing, skins, wording
from bot.features.shop import rewards as store
from bot.features.shop.buying import Buying
from bot.features.shop.listing import Suggestions
from bot.features.shop.purchases import Order
from bot.features.shop.rewards import Reward
from bot.host.parse import first_word
from bot.model.command import Call, Command, Option
from bot.model.reply import Choice, Look, Reply
from bot.store.database import Database
from bot.store.wallets import balance
from games.turns import Refusal

# What a button sends, and old messages keep for ever.
_CLICK = re.compile(r"(#[0-9]{1,12}) at ([0-9]{1,12}) ref ([0-9a-f]{8})")
_PLAIN = ("off", "none", "plain", "default")


class ShopCommands:
    def __init__(self, db: Database, buying: Buying, suggestions: Suggestions) -> None:
        self._db = db
        self._buying = buying
        self._suggestions = suggestions

    def declare(self) -> tuple[Command, ...]:
        reward = Option("reward", "Its name or number", complete=self._suggestions.complete)
        return (
            Command("shop", "See what points can buy", self.browse, options=(reward,)),
            Command("buy", "Spend points on a reward from the shop", self.buy, options=(reward,)),
            Command(
                "skin",
                "Choose among the rocket skins that you own",
                self.skin,
                options=(Option("skin", "Its name, or off"),),
                aliases=("skins",),
                private=True,
            ),
        )

    async def browse(self, call: Call) -> list[Reply]:
        words, db, community = call.words, self._db, call.community
        rewards = await store.listed(db, community.id)
        if not rewards:
            raise Refusal("shop.empty")
        points = await balance(db, community.id, call.message.player)
        page = listing.PAGE.match(call.args)
        # Words that fit no reward get the list, as in "!shop Kappa".
        if listing.NUMBER.fullmatch(call.args) or listing.fitting(rewards, call.args):
            return [_offer(call, listing.find(rewards, call.args), points)]
        lines = listing.listing(call, rewards, int(page[1]) if page else 1)
        menu = words("shop.menu")
        choices = tuple(
            Choice(reward.name, f"shop #{reward.id}", menu=menu, about=wording.terms(reward, words))
            for reward in rewards
        )
        text = "\n".join([words("shop.title", count=points), *lines])
        hint = words("shop.hint", number=str(rewards[0].id))
        return [Reply(text, hint, choices=choices, private=_is_private(call))]

    async def buy(self, call: Call) -> list[Reply]:
        if not call.args.strip("!?."):
            return await self.browse(call)
        community, message = call.community, call.message
        click = _CLICK.fullmatch(call.args)
        reward = listing.find(
            await store.listed(self._db, community.id), click[1] if click else call.args
        )
        price, ref = (int(click[2]), click[3]) if click else (reward.price, None)
        order = Order(message.player, message.channel, reward.id, price, ref)
        purchase, refused = await self._buying.buy(community, order, reward)
        return [Reply(wording.outcome(community, purchase, refused))]

    async def skin(self, call: Call) -> list[Reply]:
        community, player, words = call.community, call.message.player, call.words
        owned = await skins.owned(self._db, community.id, community.people.wallet(player))
        if not owned:
            raise Refusal("shop.skin.none")
        titles = {name: words(f"shop.skins.{name}") for name in skins.SKINS if name in owned}
        if not (word := first_word(call.args.strip("\"'“”"))[0]):
            worn = community.people.skin(player)
            choices = tuple(
                Choice(title, f"skin {name or 'off'}", Look.ON if name == worn else Look.PLAIN)
                for name, title in (*titles.items(), (None, words("shop.skin.plain")))
            )
            flying = titles.get(worn or "", words("shop.skin.plain"))
            hint = words("shop.skin.hint", skins=", ".join(titles))
            return [Reply(words("shop.skin.worn", skin=flying), hint, choices=choices)]
        by_title = (
            name for name, title in titles.items() if title.casefold() == call.args.casefold()
        )
        chosen = None if word in _PLAIN else next(by_title, word)
        await self._buying.wear(community, player, chosen)
        flying = words(f"shop.skins.{chosen}" if chosen else "shop.skin.plain")
        return [Reply(words("shop.skin.changed", skin=flying))]


def _offer(call: Call, reward: Reward, points: int) -> Reply:
    words = call.words
    terms = wording.terms(reward, words)
    text = "\n".join(
        [
            words("shop.offer", reward=reward.name, terms=terms, count=points),
            words(f"shop.about.{reward.kind}"),
        ]
    )
    if reward.stock == 0:
        return Reply(text, private=_is_private(call))
    click = f"buy #{reward.id} at {reward.price} ref {secrets.token_hex(4)}"
    button = Choice(words("shop.button", count=reward.price), click, Look.MAIN)
    hint = words("shop.hint", number=str(reward.id))
    return Reply(text, hint, choices=(button,), private=_is_private(call))


def _is_private(call: Call) -> bool:
    """A chat with no private replies leaves out first those that would be."""
    return call.message.traits.private_replies
