"""`!shop`, `!buy` and `!skin`."""

import re
import secrets

from bot.features.shop import listing
from bot.host.command import Call, Command, Option
from bot.host.parse import first_word
from bot.host.reply import Choice, Look, Reply
from bot.host.shop import counter, notices
from bot.model.players import Platform
from bot.store import shop, shop_skins
from bot.store.purchases import Order
from bot.store.shop import Reward
from bot.store.wallets import balance
from games.turns import Refusal

# What a button sends, and old messages keep for ever.
_CLICK = re.compile(r"(#[0-9]{1,12}) at ([0-9]{1,12}) ref ([0-9a-f]{8})")
_PLAIN = ("off", "none", "plain", "default")


async def browse(call: Call) -> list[Reply]:
    words, db, community = call.words, call.host.db, call.community
    rewards = await shop.rewards(db, community.id)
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
        Choice(reward.name, f"shop #{reward.id}", menu=menu, about=notices.terms(reward, words))
        for reward in rewards
    )
    text = "\n".join([words("shop.title", count=points), *lines])
    hint = words("shop.hint", number=str(rewards[0].id))
    return [Reply(text, hint, choices=choices, private=_is_private(call))]


def _offer(call: Call, reward: Reward, points: int) -> Reply:
    words = call.words
    terms = notices.terms(reward, words)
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
    """Twitch has no private replies, and leaves out first those that would be."""
    return call.message.channel.platform is not Platform.TWITCH


async def buy(call: Call) -> list[Reply]:
    if not call.args.strip("!?."):
        return await browse(call)
    host, community, message = call.host, call.community, call.message
    click = _CLICK.fullmatch(call.args)
    reward = listing.find(
        await shop.rewards(host.db, community.id), click[1] if click else call.args
    )
    price, ref = (int(click[2]), click[3]) if click else (reward.price, None)
    order = Order(message.player, message.channel, reward.id, price, ref)
    purchase, blocked = await counter.buy(host, community, order, reward)
    return [Reply(notices.outcome(community, purchase, blocked))]


async def skin(call: Call) -> list[Reply]:
    host, community, player, words = call.host, call.community, call.message.player, call.words
    owned = await shop_skins.owned(host.db, community.id, community.people.wallet(player))
    if not owned:
        raise Refusal("shop.skin.none")
    titles = {name: words(f"shop.skins.{name}") for name in shop_skins.SKINS if name in owned}
    if not (word := first_word(call.args.strip("\"'“”"))[0]):
        worn = community.people.skin(player)
        choices = tuple(
            Choice(title, f"skin {name or 'off'}", Look.ON if name == worn else Look.PLAIN)
            for name, title in (*titles.items(), (None, words("shop.skin.plain")))
        )
        flying = titles.get(worn or "", words("shop.skin.plain"))
        hint = words("shop.skin.hint", skins=", ".join(titles))
        return [Reply(words("shop.skin.worn", skin=flying), hint, choices=choices)]
    by_title = (name for name, title in titles.items() if title.casefold() == call.args.casefold())
    chosen = None if word in _PLAIN else next(by_title, word)
    await counter.wear(host, community, player, chosen)
    flying = words(f"shop.skins.{chosen}" if chosen else "shop.skin.plain")
    return [Reply(words("shop.skin.changed", skin=flying))]


_REWARD = Option("reward", "Its name or number", complete=listing.complete)

COMMANDS = (
    Command("shop", "See what points can buy", browse, options=(_REWARD,)),
    Command("buy", "Spend points on a reward from the shop", buy, options=(_REWARD,)),
    Command(
        "skin",
        "Choose among the rocket skins that you own",
        skin,
        options=(Option("skin", "Its name, or off"),),
        aliases=("skins",),
        private=True,
    ),
)
