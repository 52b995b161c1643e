"""`/admin overlay`, `/admin control` and `!admin token`."""

from bot.host.command import Call, Command, Option
from bot.host.message import Via
from bot.host.parse import first_word
from bot.host.reply import Reply
from bot.store.tokens import Access
from games.turns import Refusal


async def overlay(call: Call) -> list[Reply]:
    return [Reply(call.words("admin.overlay"), url=call.host.overlay_url(call.community))]


async def control(call: Call) -> list[Reply]:
    return [Reply(call.words("control.address"), url=call.host.control_url(call.community))]


async def replace_token(call: Call) -> list[Reply]:
    """It works from any chat, since a leak can't wait, but only a slash reply shows the new one."""
    word, community = first_word(call.args)[0], call.community
    if word not in list(Access):
        raise Refusal("admin.token_usage")
    access = Access(word)
    await call.host.communities.replace_token(community, access, call.deed("admin token", access))
    words, url = call.words, None
    lines = [words("admin.token_replaced", token=access)]
    if access is Access.OVERLAY:
        lines.append(words("admin.token_obs"))
    if call.message.via is not Via.SLASH:
        lines.append(words("admin.token_where", number=str(community.id)))
    elif access is Access.OVERLAY:
        lines.append(words("admin.overlay"))
        url = call.host.overlay_url(community)
    else:
        url = getattr(community.tokens, access)
    return [Reply(" ".join(lines), url=url)]


ACTIONS = (
    Command("overlay", "Get the overlay's address for OBS", overlay, secret=True),
    Command("control", "Get the control page's address", control, secret=True),
    Command(
        "token",
        "Replace a token that has leaked",
        replace_token,
        options=(
            Option(
                "which",
                "overlay, bridge or control",
                required=True,
                complete=lambda *_: [(access.value, access.value) for access in Access],
            ),
        ),
        needs_reply=False,
    ),
)
