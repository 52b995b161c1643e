"""`!shop`, `!buy` and `!skin`."""

import secrets
from collections.abc import Mapping

from bot.features.shop import buyer_text, listing, reward_names, skins, wording
from bot.features.shop import rewards as store
from bot.features.shop.alerts import Alerts
from bot.features.shop.buying import Buying
from bot.features.shop.listing import Suggestions
from bot.features.shop.purchases import Order, PurchaseState
from bot.features.shop.rewards import Reward, RewardKind
from bot.features.shop.typed import CLICK
from bot.host.parse import without_courtesy
from bot.model.command import Call, Command, Option
from bot.model.message import Via
from bot.model.reply import Choice, Form, Look, Reply
from bot.store.database import Database
from bot.store.wallets import balance
from config.text import fold, unquoted
from config.words import Words
from games.turns import Refusal
from render.picture import Picture
from render.skin import skin_card

_PLAIN = ("off", "none", "plain", "default")


class ShopCommands:
    def __init__(
        self, db: Database, buying: Buying, suggestions: Suggestions, alerts: Mapping[int, Alerts]
    ) -> None:
        self._db = db
        self._alerts = alerts
        self._buying = buying
        self._suggestions = suggestions

    def declare(self) -> tuple[Command, ...]:
        reward = Option("reward", "Its name or number", complete=self._suggestions.complete)
        text = Option(buyer_text.FIELD, "Your answer, if the reward asks for one", labelled=True)
        return (
            Command("shop", "See what points can buy", self.browse, options=(reward,)),
            Command(
                "buy", "Spend points on a reward from the shop", self.buy, options=(reward, text)
            ),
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
        page = listing.PAGE.match(typed := fold(call.args))
        # Words that fit no reward get the list, as in "!shop Kappa".
        found = reward_names.named(rewards, call.args) or reward_names.alike(rewards, call.args)
        if len(found) == 1:
            return [_offer(call, found[0], points)]
        if found or reward_names.NUMBER.fullmatch(typed):
            raise reward_names.unclear(found)
        lines = listing.listing(call, rewards, int(page[1]) if page else 1)
        menu = words("shop.menu")
        choices = tuple(
            Choice(reward.name, f"shop #{reward.id}", menu=menu, about=wording.terms(reward, words))
            for reward in rewards
        )
        text = "\n".join([words("shop.title", count=points), *lines])
        return [
            Reply(text, _how_to_buy(call, rewards[0]), choices=choices, private=_is_private(call))
        ]

    async def buy(self, call: Call) -> list[Reply]:
        community, message = call.community, call.message
        rewards, click = await store.listed(self._db, community.id), CLICK.fullmatch(call.args)
        if not without_courtesy(call.args) and not reward_names.named(rewards, call.args):
            return await self.browse(call)
        if click:
            reward, text = reward_names.find(rewards, click[1]), click[4] or ""
        elif message.via is Via.SLASH:
            reward, text = buyer_text.from_fields(rewards, call.args)
        else:
            field = call.words.typed.options.get(buyer_text.FIELD, buyer_text.FIELD)
            reward, text = buyer_text.split(rewards, call.args, field)
        price, ref = (int(click[2]), click[3]) if click else (reward.price, None)
        if text and not reward.ask:
            raise Refusal("shop.text.not_asked", reward=reward.name)
        text = buyer_text.checked(text)
        order = Order(message.player, message.channel, reward.id, price, ref, text)
        if reward.ask and not text:
            await self._buying.check(community, order)  # Before they write it for nothing.
            return [_ask(call, reward, ref)]
        return [await self._sell(call, order, reward)]

    async def _sell(self, call: Call, order: Order, reward: Reward) -> Reply:
        community, words, alerts = call.community, call.words, self._alerts[call.community.id]
        since = alerts.filter.moment  # A ban may come while the sale is being saved.
        purchase, refused = await self._buying.buy(community, order, reward)
        if purchase.text or reward.alert:
            alerts.filter.remember(purchase, call.message, since)
        lines = [wording.outcome(community, purchase, refused)]
        if purchase.text:
            is_shown = alerts.filter.may_show(purchase)
            lines.append(
                words("shop.text.noted", text=purchase.text)
                if is_shown
                else words("shop.text.kept")
            )
        if reward.alert and purchase.state is not PurchaseState.REFUNDED:
            lines += [] if alerts.add(purchase, since) else [words("shop.alerts_full")]
        return Reply(
            "\n".join(lines), picture=_picture(reward, words), verbatim=bool(purchase.text)
        )

    async def skin(self, call: Call) -> list[Reply]:
        community, player, words = call.community, call.message.player, call.words
        owned = await skins.owned(self._db, community.id, community.people.wallet(player))
        if not owned:
            raise Refusal("shop.skin.none")
        titles = {name: words(f"shop.skins.{name}") for name in skins.SKINS if name in owned}
        if not (word := fold(without_courtesy(unquoted(call.args)))):
            worn = community.people.skin(player)
            choices = tuple(
                Choice(title, f"skin {name or 'off'}", Look.ON if name == worn else Look.PLAIN)
                for name, title in (*titles.items(), (None, words("shop.skin.plain")))
            )
            flying = titles.get(worn or "", words("shop.skin.plain"))
            hint = words("shop.skin.hint", skins=", ".join(titles)) if call.works("skin") else ""
            return [Reply(words("shop.skin.worn", skin=flying), hint, choices=choices)]
        by_title = (
            name
            for name, title in titles.items()
            if word in (fold(without_courtesy(title)), f"{name} rocket", f"{name} skin")
        )
        is_plain = word in (*_PLAIN, fold(words("shop.skin.plain")))
        chosen = None if is_plain else next(by_title, word)
        await self._buying.wear(community, player, chosen)
        flying = words(f"shop.skins.{chosen}" if chosen else "shop.skin.plain")
        return [Reply(words("shop.skin.changed", skin=flying))]


def _offer(call: Call, reward: Reward, points: int) -> Reply:
    words = call.words
    terms = wording.terms(reward, words, whole=True)
    text = "\n".join(
        [
            words("shop.offer", reward=reward.name, terms=terms, count=points),
            words(f"shop.about.{reward.kind}"),
        ]
    )
    picture, private = _picture(reward, words), _is_private(call)
    if reward.stock == 0:
        return Reply(text, picture=picture, private=private)
    button = Choice(words("shop.button", count=reward.price), _click(reward), Look.MAIN)
    return Reply(text, _how_to_buy(call, reward), picture, choices=(button,), private=private)


def _picture(reward: Reward, words: Words) -> Picture | None:
    if reward.kind is not RewardKind.SKIN or not reward.item:
        return None
    return skin_card(reward.item, words(f"shop.skins.{reward.item}"))


def _click(reward: Reward, ref: str | None = None) -> str:
    return f"buy #{reward.id} at {reward.price} ref {ref or secrets.token_hex(4)}"


def _ask(call: Call, reward: Reward, ref: str | None) -> Reply:
    """A form where the platform has them, and else how to type the answer."""
    text = call.words(
        "shop.text.needed", reward=reward.name, question=reward.ask, number=str(reward.id)
    )
    title = call.words("shop.text.title", reward=reward.name, count=reward.price)
    form = Form(title, reward.ask, _click(reward, ref), buyer_text.MAX_TEXT)
    return Reply(text, form=form, private=True, refused=True)


def _how_to_buy(call: Call, reward: Reward) -> str:
    key = "shop.text.hint" if reward.ask else "shop.hint"
    return call.words(key, number=str(reward.id)) if call.works("buy") else ""


def _is_private(call: Call) -> bool:
    """A chat with no private replies leaves out first those that would be."""
    return call.message.traits.private_replies
