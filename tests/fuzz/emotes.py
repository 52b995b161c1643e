"""What the emote services send: lists give only sound emotes, and a picture a sheet or a reason."""

import io
import json
from contextlib import suppress

from PIL import Image
from yarl import URL

from bot.adapters.emotes import services
from bot.adapters.emotes.client import PICTURE_HOSTS, EmoteError
from bot.model.emotes import MAX_WIDTH
from render.emote_sheet import GAP, MAX_FRAMES, SIZE, UnfitEmote, emote_sheet
from tests.fuzz.target import Target, edited, to_text
from tests.standins.emotes import EmotesStandIn, betterttv, frankerfacez, picture, seventv

_READERS = (services.read_7tv, services.read_betterttv, services.read_frankerfacez)

_far = EmotesStandIn()
_far.on_7tv(seventv("cat"), user=None)
for _user in ("123", None):
    _far.on_betterttv(
        betterttv("cat", width=56, height=28), betterttv("w!", modifier=True), user=_user
    )
    _far.on_frankerfacez(frankerfacez("cat", moves=True), user=_user)
_LISTS = list(_far.answers.values())


async def _lists(_rig):
    async def check(data):
        for content in (data, json.dumps(edited(_LISTS, data)).encode()):
            for read in _READERS:
                with suppress(EmoteError):
                    for emote in services.read_answer(content, read):
                        address = URL(emote.address)
                        assert (address.scheme, address.port, address.user) == ("https", 443, None)
                        assert address.host in PICTURE_HOSTS
                        assert emote.word.split() == [emote.word]
                        assert 1 <= emote.width <= MAX_WIDTH

    return check


async def _pictures(_rig):
    async def check(data):
        with suppress(UnfitEmote):
            sheet = emote_sheet(data)
            frames, (width, height) = len(sheet.durations), Image.open(io.BytesIO(sheet.png)).size
            assert 1 <= frames <= MAX_FRAMES
            assert min(sheet.durations) > 0
            assert height % frames == 0
            assert width <= SIZE[0]
            assert GAP < height / frames <= SIZE[1] + GAP

    return check


LISTS = Target(
    _lists,
    [*map(json.dumps, _LISTS), *(f"{kind}{place}1" for kind in "01234" for place in "0369<?BE")],
    ["\n", "//", "@", ":80", ".example", "..", "http:", "https://cdn.7tv.app", "NaN", "Infinity"],
)
PICTURES = Target(
    _pictures,
    [
        to_text(picture(*colours, size=(6, 4), duration=50, kind=kind))
        for kind in ("WEBP", "GIF", "PNG")
        for colours in (["red"], ["red", "green", "#00f8"])
    ],
    ["\0\0", "\udcff\udcff", "ANMF", "VP8X", "fcTL", "\x21\udcf9\x04"],
)
