"""What is still only in memory after the last try at saving it, and so is lost by a stop."""

from collections.abc import AsyncIterator

from bot.host.events.session import EventSession
from bot.host.on_air.moderation import OnAir
from bot.model.community import Community
from bot.store import bans, events
from bot.store.database import Database, StoreError


async def unsaved(
    db: Database, community: Community, unpaid: EventSession | None, on_air: OnAir
) -> AsyncIterator[str]:
    """A sentence for each thing. All else is saved before it is shown."""
    try:
        if unpaid:
            yield await _of_event(db, community, unpaid)
        if on_air.panic != await bans.is_panic(db, community.id):
            saved = "off" if on_air.panic else "on"
            yield f"The panic switch of {community.name} will be {saved} again at the next start."
    except StoreError as error:
        yield f"What {community.name} has lost is not known, since nothing can be read ({error})."


async def _of_event(db: Database, community: Community, session: EventSession) -> str:
    kept = sum(e.points for e in await events.unpaid(db, community.id) if e.key == session.id)
    if (earned := session.earned()) is None:
        earned = kept
    return (
        f"The {session.mode.name} of {community.name} couldn't be paid. Of the {earned:,} points "
        f"that were earned in it, {earned - kept:,} are lost, and {kept:,} were saved and will be "
        "paid at the next start."
    )
