"""What the webhook tells of."""

from bot.model.message import Role
from bot.store import webhook_queue
from games.barrage.rules import BarrageEnding
from tests.bot.adapters.webhook.conftest import deliver, queued, sending
from tests.bot.features.test_cota import win
from tests.bot.features.test_forget import forget, on_disk
from tests.bot.features.test_link import link
from tests.bot.host.test_crowds import VOTE, crowd, winning_answer
from tests.chat import DISCORD, TWITCH
from tests.events import save_barrage
from tests.shopping import empty_shop, rich


async def shoot(chat, size, ending=BarrageEnding.DOWN, key=7):
    joined = [chat.viewer(f"Shooter{n}").player for n in range(size)]
    await save_barrage(chat.host, chat.community, key, joined, ending)


async def test_a_game_is_told_as_it_ends_with_its_points_and_the_linked_account(chat, receiver):
    ann, annie = chat.viewer("Ann", channel=TWITCH), chat.viewer('Änn"ie', channel=DISCORD)
    await link(ann, annie)
    async with sending(chat):
        await win(annie)
    result, points = receiver.events
    linked = {"platform": "twitch", "id": "ann", "name": "Ann", "login": "ann"}
    player = {"platform": "discord", "id": 'änn"ie', "name": 'Änn"ie', "login": 'änn"ie'}
    source = {"game": "cota", "id": result["data"]["id"]}
    assert result == {
        "type": "game.finished",
        "timestamp": "2027-01-15T08:00:00Z",
        "community": "main",
        "data": source
        | {"ending": "won", "score": 1, "points": 50, "player": player | {"linked": linked}},
    }
    payees = [player | {"linked": linked, "points": 50}]
    assert points["type"] == "points.earned"
    assert points["data"] == source | {"part": 1, "parts": 1, "players": payees}


async def test_a_barrage_and_a_crowd_game_tell_what_they_paid(chat, receiver):
    mod, ann = chat.viewer("Mod", Role.MOD), chat.viewer("Ann")
    await mod.say("!cota crowd")
    while crowd(chat):
        await ann.send(f"!{winning_answer(chat)}")
        await chat.clock.advance(VOTE)
    for key, value in {"countdown": 1, "reload": 1, "hits": 1}.items():
        await chat.set(f"barrage.{key}", value)
    await mod.send("!barrage start 10")
    for _ in range(5):
        await ann.send("!fire")
    await chat.clock.advance(15)
    await deliver(chat)
    kinds = ["crowd.finished", "points.earned", "barrage.finished", "points.earned"]
    assert [event["type"] for event in receiver.events] == kinds
    voted, _, shot, _ = (event["data"] for event in receiver.events)
    paid = [event["data"]["players"][0]["points"] for event in receiver.events[1::2]]
    assert (voted["voters"], shot["ending"], shot["shooters"]) == (1, "down", 1)
    assert paid == [voted["points"], shot["points"]]
    assert sum(paid) == await ann.points()


async def test_a_purchase_is_followed_to_its_end(chat, receiver):
    boss, ann = chat.viewer("Boss", Role.ADMIN), await rich(chat, "Ann", 200)
    await empty_shop(chat)
    await boss.say("!admin shop add Poster 100")
    for _ in range(3):
        await ann.say("!buy poster")
    await boss.say("!mod refund 2")
    await boss.say("!mod fulfil 1")
    await deliver(chat)
    assert [(event["type"], event["data"]["purchase"]) for event in receiver.events] == [
        ("purchase.made", 1),
        ("purchase.made", 2),
        ("purchase.refunded", 2),
        ("purchase.fulfilled", 1),
    ]
    data = receiver.events[0]["data"]
    assert data["reward"] == {"id": 1, "name": "Poster", "kind": "handout"}
    assert (data["price"], data["player"]["name"]) == (100, "Ann")


async def test_a_buyers_text_is_sent_as_it_is_with_the_filters_verdict(chat, receiver):
    boss, ann = chat.viewer("Boss", Role.ADMIN), await rich(chat, "Ann")
    await boss.say("!admin shop add Song 100 ask: Which?")
    texts = {'Zoë\'s "}" song': True, "https://video.example.com/watch": False}
    for text in texts:
        await ann.say(f"!buy song {text}")
    await deliver(chat)
    assert {e["data"]["text"]: e["data"]["text_is_fit"] for e in receiver.events} == texts


async def test_a_buyers_text_is_erased_from_the_queue_and_the_journal(chat, receiver):
    boss, ann, bob = (
        chat.viewer("Boss", Role.ADMIN),
        await rich(chat, "Ann"),
        await rich(chat, "Bob"),
    )
    await boss.say("!admin shop add Song 100 ask: Which? alert: on cooldown: 1s each")
    for buyer, text in ((ann, "Quetzal waltz"), (bob, "Okapi tango"), (ann, "Quetzal polka")):
        await buyer.say(f"!buy song {text}")
        await chat.clock.advance(1)
    await boss.say("!mod fulfil 1")
    assert b"Quetzal" in on_disk(chat)
    await forget(ann)
    assert (b"Quetzal" in on_disk(chat), b"Okapi" in on_disk(chat)) == (False, True)
    await deliver(chat)
    assert [event["data"]["text"] for event in receiver.events] == ["Okapi tango"]


async def test_a_large_payout_goes_in_batches_once_even_after_a_crash(chat, receiver):
    await shoot(chat, 1201, ending=None)
    assert await queued(chat) == 0
    await chat.restart()
    await shoot(chat, 1201)
    await deliver(chat)
    result, *parts = (event["data"] for event in receiver.events)
    assert result["ending"] == "stopped"
    sizes = [(part["part"], part["parts"], len(part["players"])) for part in parts]
    assert sizes == [(1, 3, 500), (2, 3, 500), (3, 3, 201)]
    assert len({player["id"] for part in parts for player in part["players"]}) == 1201


async def test_an_erased_player_leaves_the_queue(chat, receiver):
    zed = chat.viewer("Zedekiah", user_id="u987654")
    await win(zed)
    await shoot(chat, 2)
    await forget(zed)
    await forget(chat.viewer("Shooter0"))
    for trace in (b"Zedekiah", b"zedekiah", b"u987654", b"hooter0"):
        assert trace not in on_disk(chat)
    await deliver(chat)
    _, points = receiver.events
    assert [player["name"] for player in points["data"]["players"]] == ["Shooter1"]


async def test_a_full_queue_drops_its_oldest(chat, receiver, monkeypatch, caplog):
    monkeypatch.setattr(webhook_queue, "CAPACITY", 4 * webhook_queue.SMALLEST)
    for key in range(5):
        await shoot(chat, 1, key=key)
    await deliver(chat)
    assert [event["data"]["id"] for event in receiver.events] == ["3", "3", "4", "4"]
    assert caplog.text.count("queue is full") == 1


async def test_a_community_without_a_webhook_queues_nothing(chat):
    _, chat.community = chat.host.communities
    await win(chat.viewer("Ann"))
    await shoot(chat, 3)
    assert await queued(chat) == 0
