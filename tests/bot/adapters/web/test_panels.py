"""The routes behind the control page's panels."""

import io
import json
import zipfile

import pytest
from PIL import Image

from bot.adapters.web.panels import data, gift
from bot.host.restore import UPLOADED, carry_out
from bot.model.players import Player
from bot.store.accounts import save_accounts
from bot.store.audit import latest
from bot.store.integrity import examine
from tests.bot.adapters.web.conftest import serving
from tests.bot.features.test_forget import on_disk


async def command(client, text, **fields):
    return await client.post("command", command=text, fields=fields)


async def logged(client):
    lines = reversed(await latest(client.app.host.db, client.community.id, 50))
    return [" ".join(filter(None, (e.action, e.subject, e.detail))) for e in lines]


def picture(colour="red", size=(60, 30), kind="PNG"):
    Image.new("RGB", size, colour).save(file := io.BytesIO(), kind)
    return file.getvalue()


async def test_a_rewards_fields_are_taken_whole_and_checked_as_in_chat(client):
    name = 'Say "time: 5" stock: 2'
    answer = await command(client, "admin shop add", name=name, price="1k", ask="price: fair?")
    reward = (await client.get("/control/shop"))["rewards"][0]
    assert answer["done"]
    assert [reward[key] for key in ("name", "price", "ask", "stock")] == [
        *(name, 1000, "price: fair?", None)
    ]
    for wrong in ({"price": "2 500"}, {"name": "Dragon"}, {"time": "1 day"}, {"head": "1"}):
        assert not (await command(client, f"admin shop change #{reward['id']}", **wrong))["done"]
    assert (await client.get("/control/shop"))["rewards"][0] == reward
    refusal = await command(client, "admin shop add", role="VIP", price="1")
    assert "type /admin control" in refusal["text"]


async def test_players_are_found_by_any_part_of_a_name_in_any_script(client):
    names = ["Annabel", "Ann", "ZOË", "Лена", *(f"fan{n}" for n in range(40))]
    async with client.app.host.db.transaction() as tx:
        saved = (Player("twitch", str(n), name) for n, name in enumerate(names, 100))
        await save_accounts(tx, client.community.id, saved)
    await client.say("lurker", "hello", name="Joanna")

    async def found(query):
        answer = await client.get(f"/control/players?{query}")
        return [player["name"] for player in answer["players"]], answer["more"]

    assert await found("name=@ANN") == (["Ann", "Joanna", "Annabel"], False)
    assert await found("name=zoe") == await found("name=102") == (["ZOË"], False)
    assert await found("name=лен") == (["Лена"], False)
    assert await found("name=%25") == await found("name=control") == ([], False)
    assert await found("") == (["Joanna"], False)
    fans, more = await found("name=fan")
    assert (len(fans), more) == (30, True)
    await command(client, "admin bar twitch:101")
    assert await found("barred") == (["Ann"], False)


async def test_points_go_to_the_account_that_was_chosen_and_no_amount_is_guessed(client):
    async with client.app.host.db.transaction() as tx:
        twins = [Player("twitch", "7", "Ann", "ann"), Player("twitch", "8", "Ann", "7")]
        await save_accounts(tx, client.community.id, twins)

    async def change(amount, take=False, user="7"):
        body = {"platform": "twitch", "id": user, "amount": amount, "take": take}
        return (await client.post("players/points", **body))["done"]

    assert await change("1k")
    assert await change("300", take=True)
    for amount in ("2 500", "-5", "0", "", "5 million", "1000001", "701"):
        assert not await change(amount, take=True)
    assert not await change("5", user="9")
    players = (await client.get("/control/players?name=ann"))["players"]
    assert {player["id"]: player["points"] for player in players} == {"7": 700, "8": 0}
    assert await logged(client) == ["admin points Ann +1000", "admin points Ann -300"]


async def test_an_erased_player_leaves_no_name_and_stays_barred_until_let_back(client):
    await client.say("u1", "!cota play", name="Zedekiah")
    await command(client, "admin bar api:u1")
    assert (await client.post("players/erase", platform="api", id="u1"))["done"]
    assert not (await client.post("players/erase", platform="house", id="control"))["done"]
    assert (await logged(client))[-1] == "erase a player"
    assert b"zedekiah" not in on_disk(client.app).lower()
    found = await client.get("/control/players?name=zedekiah")
    assert (found["players"], found["erased"], found["erased_bars"]) == ([], ["api"], 1)
    assert (await command(client, "admin unbar api:zedekiah"))["done"]
    assert not client.community.people.bars


async def test_one_of_a_players_games_is_ended(client):
    for game in ("cota", "yahtzee"):
        await client.say("ann", f"!{game} play")
    first, second = (await client.get("/control/tables"))["tables"]
    assert (await command(client, "mod end", table=first["id"]))["done"]
    assert not (await command(client, "mod end", table=first["id"]))["done"]
    assert (await client.get("/control/tables"))["tables"] == [second]


async def test_a_long_paste_is_added_whole_and_a_phrase_gets_the_overlays_verdict(client):
    pasted = "\r\n".join(f"- word{n}x" for n in range(1000)) + '\n"spoiler"; ending\tleak'
    assert (await command(client, "admin add barrage.blocked_words", value=pasted))["done"]
    assert (await command(client, "admin add barrage.allowed_words", value="leak"))["done"]
    lists = await client.get("/control/words")
    assert (len(lists["blocked"]), lists["blocked"][-3:]) == (1003, ["spoiler", "ending", "leak"])
    verdicts = {"hi": "shown", "a SP0ILER": "blocked", "leak": "allowed", "x.com/a": "built_in"}
    for text, verdict in verdicts.items():
        assert await client.post("words/try", text=text) == {"verdict": verdict}
    assert "spoiler" not in str(await logged(client))


async def test_only_the_page_that_replaces_the_control_token_gets_the_new_one(client):
    old = await client.get("/control/addresses")
    assert client.tokens.control not in str(old)
    await client.post("addresses/replace", which="overlay")
    assert (await client.get("/control/addresses"))["overlay"] != old["overlay"]
    token = (await client.post("addresses/replace", which="control"))["token"]
    assert (await client.error("GET", "/control/addresses"))[0] == 401
    assert (await client.get("/control/addresses", token))["bridge"] == old["bridge"]


async def upload(client, body, **options):
    return await (await client.ask("POST", "/control/gift", data=body, **options)).json()


async def test_an_upload_keeps_only_pixels_under_a_name_of_ours_and_only_the_latest(client):
    named = {"Content-Disposition": 'attachment; filename="config.toml"'}
    assert (await upload(client, picture(kind="JPEG") + b"my secret", headers=named))["done"]
    (saved,) = client.app.data_dir.glob("gift-1-*.png")
    assert client.community.settings.overlay.gift == saved.name
    assert b"secret" not in saved.read_bytes()
    assert await logged(client) == [f"admin set overlay.gift = {saved.name}"]
    (own := client.app.data_dir / "gift-1-mine.png").write_bytes(picture())
    for grey in range(gift.MAX_KEPT + 2):
        await upload(client, picture((grey, grey, grey)))
    assert len(set(client.app.data_dir.glob("gift-*")) - {own}) == gift.MAX_KEPT
    assert own.exists()


async def test_an_upload_that_is_too_big_or_no_picture_changes_nothing(client):
    async def in_pieces():
        for _ in range(11):
            yield bytes(2**20)

    Image.new("1", (6000, 6000)).save(vast := io.BytesIO(), "PNG")
    for body, why in (
        (b"", "can't be read as a PNG"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "can't be read as a PNG"),
        (picture()[:50], "can't be read as a PNG"),
        (vast.getvalue(), "more than 25,000,000 pixels"),
        (io.BytesIO(bytes(gift.MAX_BYTES + 1)), "up to 10 MB"),
        (in_pieces(), "up to 10 MB"),
    ):
        assert why in str(await upload(client, body))
    assert client.community.settings.overlay.gift == "car"
    assert not list(client.app.data_dir.glob("gift*"))


async def test_the_preview_gets_the_overlays_frames_and_is_not_taken_for_a_source(client):
    async with client.session.ws_connect(f"{client.site.url}/overlay/socket") as socket:
        await socket.send_json({"type": "hello", "token": client.tokens.overlay, "show": "preview"})
        await command(client, "admin set overlay.keep_clear 1 2 3 4")
        async for message in socket:
            if '"keep_clear":["1 2 3 4"]' in message.data:
                break
        assert (await client.get("/control/state"))["overlay"] == {"pages": 0, "showing": False}
        assert not socket.closed


async def test_a_backup_and_an_export_are_downloaded(client, tmp_path):
    await client.say("ann", "hello")
    await command(client, "admin points ann 5")
    name = (await client.post("backups"))["name"]
    (listed,) = (await client.get("/control/backups"))["backups"]
    response = await client.ask("POST", "/control/backups/download", json={"name": name})
    (copy := tmp_path / "copy.db").write_bytes(response._body)
    assert examine(copy, thorough=True)
    assert (listed["name"], listed["bytes"]) == (name, copy.stat().st_size)
    for other in ("../chatcade.db", "chatcade.db", ""):
        status, _ = await client.error("POST", "/control/backups/download", json={"name": other})
        assert status == 404

    response = await client.ask("POST", "/control/export", json={"format": "json"})
    points = json.loads(zipfile.ZipFile(io.BytesIO(response._body)).read("points.json"))
    assert [(row["name"], row["points"]) for row in points if row["points"]] == [("ann", 5)]
    assert (await logged(client))[1:] == [
        f"backup {name}",
        f"backup download {name}",
        "export json",
    ]


@pytest.mark.parametrize("body", [b"", b"no database" * 50, bytes(2000)], ids=len)
async def test_a_file_that_is_no_backup_stops_nothing(client, monkeypatch, body):
    restores = client.app.host.restores
    assert "Only chatcade start" in (await client.error("POST", "/control/backups/upload"))[1]
    restores.is_offered = True
    monkeypatch.setattr(data, "MAX_BYTES", 1000)
    _, why = await client.error("POST", "/control/backups/upload", data=body)
    assert ("too large" if len(body) > 1000 else "not a backup") in why
    assert not restores.pending
    assert not (client.app.data_dir / UPLOADED).exists()


@pytest.mark.logs_errors
async def test_a_restore_that_fails_once_all_is_closed_changes_nothing_and_says_why(tmp_path):
    async with serving(tmp_path) as client:
        name = (await client.post("backups"))["name"]
        await command(client, "admin set cota.reward 7")
        client.app.host.restores.is_offered = True
        asked = await client.post("backups/restore", name=name)
        assert (await client.error("POST", "/control/backups/restore", json={"name": name}))[
            0
        ] == 429
        restore = await client.app.host.restores.asked()
    restore.backup.write_bytes(b"spoiled meanwhile" * 100)
    outcome = carry_out(tmp_path, restore)
    async with serving(tmp_path) as client:
        await client.app.host.restores.note(client.community, outcome)
        restored = (await client.get("/control/backups"))["restored"]
        assert (restored["id"], "is damaged" in restored["problem"]) == (asked["id"], True)
        assert (await logged(client))[-1] == "admin set cota.reward = 7"
