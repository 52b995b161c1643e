"""YouTube's Data API on loopback, in its documented shapes, with its quota and its limits."""

import asyncio
import itertools
import json
import time
from contextlib import suppress

from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.adapters.youtube.config import YouTubeConfig

KEY = "AIza-made-up-key-for-the-stand-in-01234"
CHANNEL, UPLOADS = "UC" + "a" * 22, "UU" + "a" * 22


def channel_id(name):
    return f"UC{name.lower().encode().hex():_<22}"


def item(key, name, kind, details=None, **roles):
    snippet = {"type": kind, "authorChannelId": channel_id(name), "hasDisplayContent": True}
    if details is not None:
        snippet[f"{kind.removesuffix('Event')}Details"] = details
    flags = dict.fromkeys(("isChatOwner", "isChatModerator", "isChatSponsor", "isVerified"), False)
    author = {"channelId": channel_id(name), "displayName": f"@{name}"} | flags | roles
    return {"id": key, "snippet": snippet, "authorDetails": author}


def error(code, reason, detail=None):
    details = {"details": [{"reason": detail}]} if detail else {}
    return {"error": {"code": code, "message": "No.", "errors": [{"reason": reason}]} | details}


class Broadcast:
    def __init__(self, number):
        self.video, self.chat = f"video{number:06}", f"chat-{number}"
        self.items = []
        self.state = "live"  # Or "planned", "offline" (its chat lingers), "over" or "upload".
        self.is_listed, self.is_public, self.is_for_members = True, True, False
        self.may_list_at = 0.0

    def resource(self):
        found = {"id": self.video, "snippet": {"channelId": CHANNEL}}
        chat, start = {"activeLiveChatId": self.chat}, {"actualStartTime": self.video}
        details = {
            "planned": chat | {"scheduledStartTime": "2030-01-01T00:00:00Z"},
            "live": chat | start,
        }.get(self.state, start | {"actualEndTime": "2026-12-01T21:00:00Z"})
        return found if self.state == "upload" else found | {"liveStreamingDetails": details}


class YouTubeStandIn:
    """`faults[path]` lists what the next calls get: an error, a status, "cut" or "hang"."""

    def __init__(self, lasts=0.3, interval=0.01, now=time.monotonic):
        self.lasts, self.interval, self._now = lasts, interval, now
        self.quota, self.spent, self.searches = 10_000, 0, 0
        self.broadcasts, self.asked, self.broken_rules, self.faults = [], [], [], {}
        self.streaming = 0
        self._numbers = itertools.count()
        self._news = asyncio.Event()

    async def __aenter__(self):
        app = web.Application()
        app.router.add_get("/youtube/v3/{path:.+}", self._serve)
        self._server = TestServer(app, host="127.0.0.1")
        await self._server.start_server()
        self.url = f"http://127.0.0.1:{self._server.port}/youtube/v3/"
        self.config = YouTubeConfig(KEY, self.url)
        return self

    async def __aexit__(self, *_):
        await self._server.close()
        assert not self.broken_rules

    def go_live(self, state="live"):
        self.broadcasts.append(broadcast := Broadcast(len(self.broadcasts)))
        broadcast.state = state
        return broadcast

    def post(self, *items, to=None):
        (to or self.broadcasts[-1]).items.extend(items)
        self._news.set()
        self._news = asyncio.Event()
        return items[0]

    def event(self, name, kind, details=None, to=None, **roles):
        return self.post(item(f"LCC.{next(self._numbers)}", name, kind, details, **roles), to=to)

    def chat(self, name, text, to=None, **roles):
        return self.event(name, "textMessageEvent", {"messageText": text}, to, **roles)

    def delete(self, line):
        self.post({"id": line["id"], "snippet": {"type": "tombstone"}})

    def answer(self, path, query):
        """One call's body, paid for. For a stream, its first page."""
        self.asked.append(path)
        if path == "search":
            self.searches += 1
            live = [each for each in self.broadcasts if each.state == "live" and each.is_public]
            found = {"items": [{"id": {"videoId": each.video}} for each in live]}
            return found if self.searches <= 100 else error(403, "quotaExceeded")
        if self.spent + (cost := 5 if path.startswith("liveChat") else 1) > self.quota:
            return error(403, "quotaExceeded")
        self.spent += cost
        if path.startswith("liveChat"):
            return self._page(query, path.endswith("stream"))
        if path == "channels":
            named = (
                query.get("forHandle", "").lstrip("@") == "streamer" or query.get("id") == CHANNEL
            )
            content = {"relatedPlaylists": {"uploads": UPLOADS}}
            channel = {"id": CHANNEL, "snippet": {"title": "The Show"}, "contentDetails": content}
            return {"items": [channel]} if named else {"pageInfo": {"totalResults": 0}}
        if path == "videos":
            wanted = query["id"].split(",")
            return {"items": [each.resource() for each in self.broadcasts if each.video in wanted]}
        assert (path, query["playlistId"]) == ("playlistItems", UPLOADS)
        listed = [each for each in reversed(self.broadcasts) if each.is_listed and each.is_public]
        items = [{"contentDetails": {"videoId": each.video}} for each in listed]
        return {"items": items} if items else error(404, "playlistNotFound")

    def next_page(self, query):
        (broadcast,) = (each for each in self.broadcasts if each.chat == query["liveChatId"])
        if broadcast.state == "over":
            return error(403, "liveChatEnded")
        if broadcast.is_for_members:
            return error(403, "forbidden")
        if not (token := query.get("pageToken", "P0")).startswith("P"):
            return error(400, "pageTokenInvalid")
        items = broadcast.items[int(token[1:]) :][: int(query.get("maxResults", 500))]
        page = {"nextPageToken": f"P{int(token[1:]) + len(items)}", "items": items}
        return (
            page | {"offlineAt": "2026-12-01T21:00:00Z"} if broadcast.state == "offline" else page
        )

    def _page(self, query, is_stream):
        page = self.next_page(query)
        if is_stream or "error" in page:
            return page
        (broadcast,) = (each for each in self.broadcasts if each.chat == query["liveChatId"])
        if self._now() < broadcast.may_list_at:
            self.broken_rules.append("read again too soon")
            return error(403, "rateLimitExceeded")
        broadcast.may_list_at = self._now() + self.interval * 0.9
        return page | {"pollingIntervalMillis": round(self.interval * 1000)}

    async def _serve(self, request):
        path, query = request.match_info["path"], dict(request.query)
        if KEY in request.path_qs:
            self.broken_rules.append("the key is in an address")
        fault = self.faults[path].pop(0) if self.faults.get(path) else None
        if request.headers.get("X-Goog-Api-Key") != KEY:
            fault = error(400, "badRequest", "API_KEY_INVALID")
        if fault == "hang":
            await asyncio.Future()
        if fault == "cut":
            request.transport.abort()
        if isinstance(fault, int | str):
            return web.Response(status=502 if fault == "cut" else fault, text="<html>No.</html>")
        page = fault or self.answer(path, query)
        if not path.endswith("stream"):
            return web.json_response(page, status=page.get("error", {}).get("code", 200))
        return await self._stream(request, query, page)

    async def _stream(self, request, query, page):
        """Each page is cut in two, in the middle of a character if it has a long one."""
        response = web.StreamResponse(status=page.get("error", {}).get("code", 200))
        await response.prepare(request)
        self.streaming += 1
        try:
            ends, start = self._now() + self.lasts, b"["
            while True:
                body = start + json.dumps(page, ensure_ascii=False, indent=1).encode()
                cut = next((n + 1 for n, byte in enumerate(body) if byte > 127), len(body) // 2)
                for part in (body[:cut], body[cut:]):
                    await response.write(part)
                    await asyncio.sleep(0)
                if "error" in page:
                    break
                query["pageToken"], start = page["nextPageToken"], b"\n,\r\n"
                if not self.next_page(query).get("items"):
                    with suppress(TimeoutError):
                        await asyncio.wait_for(self._news.wait(), ends - self._now())
                if self._now() >= ends:
                    break
                page = self.next_page(query)
            await response.write_eof(b"\n]")
        except ConnectionError:
            pass
        finally:
            self.streaming -= 1
        return response
