"""Posts each community's queue to its address, one delivery at a time and in order."""

import asyncio
import logging
from collections.abc import Iterable
from http import HTTPStatus

import aiohttp

from bot.adapters.certificates import is_untrusted
from bot.adapters.webhook import envelope
from bot.host.backoff import Backoff
from bot.host.clock import Clock
from bot.model.community import Community
from bot.store.database import StoreError
from bot.store.webhook_queue import PAYOUT, Delivery, WebhookQueue

log = logging.getLogger(__name__)

PATIENCE = 30
FIRST_PAUSE = 5
LONGEST_PAUSE = 300
MOST_REJECTIONS = 100  # Some eight hours, after which one event stops holding up the others.


async def run_webhooks(communities: Iterable[Community], queue: WebhookQueue, clock: Clock) -> None:
    """Deliver until cancelled. Returns at once if no community has a webhook."""
    async with asyncio.TaskGroup() as senders:
        for community in communities:
            url, secret = community.config.webhook_url, community.config.webhook_secret
            if url and secret:
                senders.create_task(_Sender(queue, clock, community, url, secret).run())


class _Sender:
    """Logs neither the address nor a library's error, which quotes it: it may hold a key."""

    def __init__(
        self, queue: WebhookQueue, clock: Clock, community: Community, url: str, secret: str
    ) -> None:
        self._queue = queue
        self._clock = clock
        self._community = community
        self._url = url
        self._secret = secret
        self._noted: str | None = ""  # What the last run left is not known.

    async def run(self) -> None:
        name, backoff, told = self._community.name, Backoff(FIRST_PAUSE, LONGEST_PAUSE), None
        timeout, jar = aiohttp.ClientTimeout(total=PATIENCE), aiohttp.DummyCookieJar()
        async with aiohttp.ClientSession(timeout=timeout, cookie_jar=jar) as session:
            while True:
                try:
                    trouble = await self._deliver_one(session)
                    await self._note(trouble)
                except StoreError as error:
                    trouble = f"its queue can't be saved ({error})"
                except Exception:  # Or every community's sender would end unseen.
                    log.exception("The webhook of %s broke down", name)
                    trouble = "it broke down"
                if trouble and trouble != told:
                    log.warning("The webhook of %s will be tried again: %s.", name, trouble)
                elif told and not trouble:
                    log.info("The webhook of %s is moving again.", name)
                told = trouble
                if trouble:
                    await self._clock.sleep(backoff.failed())
                else:
                    backoff.reset()

    async def _note(self, trouble: str | None) -> None:
        if trouble != self._noted:
            await self._queue.note_trouble(self._community.id, trouble)
            self._noted = trouble

    async def _deliver_one(self, session: aiohttp.ClientSession) -> str | None:
        """Gives what went wrong, if the same delivery must be tried again."""
        delivery = await self._queue.next(self._community.id)
        if delivery.type != PAYOUT or delivery.payees:  # Else all in it have been erased.
            try:
                status = await self._post(session, delivery)
            except aiohttp.ClientSSLError as error:
                if is_untrusted(error):
                    return "its certificate isn't trusted"
                return "its address starts with https, and what answers there doesn't speak that"
            except (aiohttp.ClientError, OSError, ValueError):
                return "nothing answers at its address"
            if not HTTPStatus.OK <= status < HTTPStatus.MULTIPLE_CHOICES:
                if delivery.rejections + 1 < MOST_REJECTIONS:
                    await self._queue.count_rejection(delivery)
                    moved = HTTPStatus.MULTIPLE_CHOICES <= status < HTTPStatus.BAD_REQUEST
                    return f"it answered {status}" + ", and redirects aren't followed" * moved
                log.warning(
                    "The webhook of %s rejected the event %s (%s) %d times, so it is dropped.",
                    *(self._community.name, delivery.key, delivery.type, MOST_REJECTIONS),
                )
        await self._queue.remove(delivery)
        return None

    async def _post(self, session: aiohttp.ClientSession, delivery: Delivery) -> int:
        body = envelope.body(delivery, self._community.name)
        headers = envelope.headers(delivery.key, body, self._secret, self._clock.now())
        async with session.post(
            self._url, data=body, headers=headers, allow_redirects=False
        ) as response:
            return response.status
