"""The control page sells and gives roles only on a rank that Discord has vouched for."""

import aiohttp

from tests.bot.adapters.discord.test_roles import den as den
from tests.standins.discord import private


async def test_the_page_has_the_rank_of_whoever_fetched_its_link(den, server):
    chat = server.chat
    senior = server.guild.create_role("Senior")
    den.change(senior.id, position=70)
    await server.settle()
    link = private(await den.admin.slash(server.games, "admin control", **{"for": "roles"}))
    rank = link.partition("&rank=")[2].split()[0].strip("<>|`")

    async with chat.app.serve("127.0.0.1", 0) as site, aiohttp.ClientSession() as session:

        async def post(path, **body):
            headers = {"Authorization": f"Bearer {chat.community.tokens.control}"}
            async with session.post(f"{site.url}/control/{path}", json=body, headers=headers) as r:
                return await r.json()

        async def sell(role, rank=rank):
            fields = {"role": str(role.id), "price": "100"}
            return (await post("command", command="admin shop add", fields=fields, rank=rank))[
                "text"
            ]

        roles = await post("roles", rank=rank)
        assert roles["admin"] == "admin"
        assert {"id": str(den.vip.id), "name": "VIP"} in roles["roles"]
        for wrong in ("", rank[1:], f"{rank}0", "é.é"):
            assert "type /admin control" in await sell(den.vip, wrong)
        assert "highest role" in await sell(senior)
        assert (await sell(den.vip)).startswith("Added")
        await den.buy()
        assert den.ann_is_vip
        earned = {"command": f"admin roles 5 {den.vip.id}", "fields": {}}
        assert not (await post("command", **earned))["done"]
        assert (await post("command", **earned, rank=rank))["done"]

        await chat.clock.advance(3500)
        assert (await post("roles", rank=rank))["admin"]
        await chat.clock.advance(100)
        assert not (await post("roles", rank=rank))["admin"]
