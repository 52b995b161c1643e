"""Finds a channel, and the chats of its streams that are on air."""

from contextlib import suppress
from dataclasses import dataclass

from bot.adapters.stream_chat.json_values import MISSHAPEN
from bot.adapters.youtube.api import DataApi, NotThere, QuotaUsedUp, YouTubeError
from bot.adapters.youtube.config import VIDEO

MAX_CHATS = 2  # A wide stream and a tall one. Each costs its own quota.
NEWEST = 15  # Uploads that are looked at.


@dataclass(frozen=True)
class YouTubeChannel:
    id: str
    title: str
    uploads: str  # A playlist's id.
    video: str | None  # The one that it was named by, which may be unlisted.


async def find_channel(api: DataApi, place: str) -> YouTubeChannel:
    """Raises `NotThere` if YouTube has none."""
    video = place.removeprefix(VIDEO) if place.startswith(VIDEO) else None
    query = {"forHandle" if place.startswith("@") else "id": place}
    try:
        if video:
            found = await api.items("videos", part="snippet", id=video)
            query = {"id": found[0]["snippet"]["channelId"]}
        channel = (await api.items("channels", part="id,snippet,contentDetails", **query))[0]
        uploads = channel["contentDetails"]["relatedPlaylists"]["uploads"]
        title = str(channel.get("snippet", {}).get("title", place))[:100]
        return YouTubeChannel(str(channel["id"]), title, str(uploads), video)
    except (IndexError, NotThere):
        raise NotThere(f"YouTube has nothing public at {place}") from None
    except MISSHAPEN:
        raise YouTubeError("YouTube's answer can't be read") from None


class StreamFinder:
    """A look costs one unit, and one more while a video is new, on air or still to come."""

    def __init__(self, api: DataApi, channel: YouTubeChannel) -> None:
        self._api = api
        self._channel = channel
        self._open = {channel.video} if channel.video else set()
        self._over: set[str] = set()  # Of the videos last listed, those that can't go on air.

    async def chats(self, *, search: bool) -> list[str]:
        listed = await self._uploads() | (await self._searched() if search else set())
        self._over &= listed
        if not (wanted := sorted((listed | self._open) - self._over)[:50]):
            return []
        videos = await self._api.items("videos", part="liveStreamingDetails", id=",".join(wanted))
        self._open, live = set(), []
        for video in videos:
            with suppress(*MISSHAPEN):
                details = video.get("liveStreamingDetails")
                is_over = not details or "actualEndTime" in details
                (self._over if is_over else self._open).add(str(video["id"]))
                # One that is only planned has a chat too, for its waiting room.
                if not is_over:
                    live.append((str(details["actualStartTime"]), str(details["activeLiveChatId"])))
        newest = dict.fromkeys(chat for _, chat in sorted(live, reverse=True))
        return list(newest)[:MAX_CHATS]

    async def _uploads(self) -> set[str]:
        query = {"playlistId": self._channel.uploads, "maxResults": str(NEWEST)}
        with suppress(NotThere, *MISSHAPEN):  # A channel has no such list until it has a video.
            found = await self._api.items("playlistItems", part="contentDetails", **query)
            return {str(each["contentDetails"]["videoId"]) for each in found}
        return set()

    async def _searched(self) -> set[str]:
        """Nothing says how soon a stream is among the uploads. Searches have their own quota."""
        query = {"channelId": self._channel.id, "eventType": "live", "type": "video"}
        with suppress(QuotaUsedUp, *MISSHAPEN):
            found = await self._api.items("search", part="id", **query)
            return {str(each["id"]["videoId"]) for each in found}
        return set()
