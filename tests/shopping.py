"""Putting points into wallets, for the tests of the shop."""

import secrets

from bot.store.ledger import Payment, pay


async def fund(chat, points, *players):
    payments = [Payment(player, points, "admin", secrets.token_hex(8)) for player in players]
    async with chat.host.db.transaction() as tx:
        await pay(tx, chat.community.id, payments, chat.clock.now())


async def rich(chat, name, points=1000, **extras):
    viewer = chat.viewer(name, **extras)
    await fund(chat, points, viewer.player)
    return viewer


async def told(viewer, text, **extras):
    return (await viewer.say(text, **extras)).text


async def empty_shop(chat):
    """Without the skins that it began with, so that the next reward is number 1."""
    async with chat.host.db.transaction() as tx:
        await tx.execute("DELETE FROM rewards")
        await tx.execute("DELETE FROM sqlite_sequence WHERE name = 'rewards'")
