"""Restoring and the checks of `doctor` from the control page, while `chatcade run` goes on."""

import aiohttp

from tests.bot.cli.terminal import TOKEN
from tests.bot.store.folders import points_in
from tests.browser.studio import until


async def test_a_restore_is_made_and_undone_and_the_checks_are_those_of_doctor(chatcade):
    async with chatcade.live() as live:

        async def ask(path, method="POST", **options):
            url = f"{live.url}/control/{path}"
            async with live.session.request(
                method, url, raise_for_status=True, **options
            ) as answer:
                return await answer.json()

        async def listing():
            try:
                return await ask("backups", "GET")
            except aiohttp.ClientConnectionError:
                return {"restored": None, "can_restore": False}

        async def restore(path, **options):
            async def is_offered():
                return (await listing())["can_restore"]

            async def is_done():
                return (await listing())["restored"] == {"id": asked["id"], "problem": ""}

            await until(is_offered)
            asked = await ask(path, **options)
            await until(is_done)
            return sum(points_in(chatcade.data_dir / "chatcade.db").values())

        await live.say("ann", "hello")
        await ask("command", json={"command": "admin points ann 5"})
        name = (await ask("backups"))["name"]
        await ask("command", json={"command": "admin points ann 70"})

        assert await restore("backups/restore", json={"name": name}) == 5
        entry = (await ask("history", "GET"))["log"][0]
        assert (entry["actor"], entry["action"], entry["detail"]) == (
            "Control page",
            "restore",
            name,
        )
        (kept,) = chatcade.data_dir.glob("backups/before-restore-*")
        assert await restore("backups/upload", data=kept.read_bytes()) == 75
        assert "75" in (await live.say("ann", "!rewards"))[0]

        found = (await ask("doctor"))["findings"]
        chatcade.write(".env", f"CHATCADE_API_TOKEN={TOKEN}")
        printed = " ".join((await chatcade("doctor")).text.split())
        assert {"Database", "Backups", "Port", "Overlay"} <= {each["subject"] for each in found}
        for each in found:
            assert f"{each['severity']} {each['subject']} {each['text']}" in printed
    assert "Traceback" not in live.text
    assert not list(chatcade.data_dir.glob("*.part*"))
