"""The channel, and the sign-in that lets Chatcade speak there."""

import asyncio
from dataclasses import replace

import typer

from bot.adapters.twitch import DeviceCode, channel_exists, check_sign_in, saved_login, sign_in
from bot.cli.setup.dialogue import Dialogue, SetupQuestion
from config import fields
from config.errors import Problem


def set_up_channel(talk: Dialogue, flag: str | None) -> None:
    def check(channel: str) -> None:
        try:
            exists = asyncio.run(channel_exists(talk.config.twitch, talk.data_dir, channel))
        except Problem as problem:
            typer.echo(f"The channel is saved unchecked. {problem}")
            return
        missing = f"Twitch has no channel called {channel}."
        if not exists and not talk.confirm(f"{missing} Keep it all the same?", default=False):
            raise Problem(f"{missing} Give the name as it is in twitch.tv/NAME.")

    talk.explain("Twitch", "Your channel's name is enough for the barrage to run on stream.")
    key = f"communities.{talk.name}.twitch_channel"
    now = talk.community.twitch_channel
    talk.settle(SetupQuestion(key, "The Twitch channel", fields.channel, now), flag, check)


def set_up_sign_in(talk: Dialogue, flag: str | None, *, anew: bool) -> None:
    def check(client_id: str) -> None:
        if anew or not saved_login(replace(talk.config.twitch, client_id=client_id), talk.data_dir):
            _sign_in(talk, client_id)

    if talk.asks:
        if not talk.community.twitch_channel or not _wants_to_sign_in(talk):
            return
        anew = True
        talk.explain(
            "Your Twitch application",
            "At https://dev.twitch.tv/console/apps choose Register Your Application. Give it any "
            "name, the redirect URL http://localhost, the category Chat Bot and the client type "
            "Public. Then choose Manage and copy its client id.",
        )
    now = talk.config.twitch.client_id
    question = SetupQuestion("twitch.client_id", "The client id", fields.token, now)
    if not talk.settle(question, flag, check) and anew and talk.checks and (now or not talk.asks):
        try:
            _sign_in(talk, now)
        except Problem as problem:
            if not talk.asks:
                raise
            typer.echo(problem)


def _wants_to_sign_in(talk: Dialogue) -> bool:
    if login := saved_login(talk.config.twitch, talk.data_dir):
        try:
            if talk.checks:
                asyncio.run(check_sign_in(talk.config.twitch, talk.data_dir))
        except Problem as problem:
            typer.echo(problem)
            return talk.confirm("Sign in again now?", default=True)
        return talk.confirm(f"Chatcade speaks as {login}. Sign in anew?", default=False)
    talk.explain(
        "Speaking in chat (optional)",
        "Table games and the shop answer in chat, so on Twitch they need a sign-in. It takes "
        "a few minutes, and you can come back to it later.",
    )
    return talk.confirm("Sign in to Twitch?", default=False)


def _sign_in(talk: Dialogue, client_id: str | None) -> None:
    def show(code: DeviceCode) -> None:
        typer.echo(
            f"Open {code.url} within {code.minutes} minutes. Check that it shows the code "
            f"{code.code}, and choose Authorize.\n"
            "Chatcade will speak as the account that is logged in there. For a separate bot "
            "account, open the link in a private window and log in as the bot.\nWaiting..."
        )

    config = replace(talk.config.twitch, client_id=client_id)
    login = asyncio.run(sign_in(config, talk.data_dir, show))
    typer.echo(f"Signed in as {login}.")
    if login != talk.community.twitch_channel:
        typer.echo(f"So that slow mode and the like don't stop it, type in your chat: /mod {login}")
