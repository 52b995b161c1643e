"""One connection to obs-websocket 5: signing in, requests and events."""

import asyncio
import base64
import hashlib
import itertools
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from enum import IntEnum
from typing import TypeVar

import aiohttp
from pydantic import BaseModel, ConfigDict, JsonValue, ValidationError
from pydantic.alias_generators import to_camel

from bot.adapters.obs.view import ObsState

PATIENCE = 5.0  # Seconds for OBS to answer.
HEARTBEAT = 20.0
MAX_FRAME = 4 * 1024 * 1024
NOT_READY, NAME_TAKEN = 207, 601

_HELLO, _IDENTIFY, _IDENTIFIED, _EVENT, _REQUEST, _RESPONSE = 0, 1, 2, 5, 6, 7
_CLOSINGS = {4009: ObsState.WRONG_PASSWORD, 4010: ObsState.NOT_OBS, 4011: ObsState.KICKED}
# A request while OBS takes its scenes apart can crash it.
_BUSY_AFTER = {
    "CurrentSceneCollectionChanging": True,
    "CurrentSceneCollectionChanged": False,
    "ExitStarted": True,
}


class _Events(IntEnum):
    GENERAL = 1
    CONFIG = 2
    SCENES = 4
    OUTPUTS = 64


class ObsAway(Exception):
    """OBS can't be talked to, for now."""

    def __init__(self, state: ObsState) -> None:
        super().__init__(state)
        self.state = state


class ObsRefused(Exception):
    def __init__(self, request: str, code: int) -> None:
        super().__init__(f"OBS answered {request} with code {code}")
        self.code = code


class ObsData(BaseModel):
    """Other sources' settings hold the streamer's secrets, so an error quotes no input."""

    model_config = ConfigDict(alias_generator=to_camel, hide_input_in_errors=True)


class ObsEvent(ObsData):
    event_type: str
    event_data: dict[str, JsonValue] = {}


class _Challenge(ObsData):
    challenge: str
    salt: str


class _Hello(ObsData):
    rpc_version: int
    authentication: _Challenge | None = None


class _Status(ObsData):
    result: bool
    code: int


class _Response(ObsData):
    request_id: str
    request_status: _Status
    response_data: dict[str, JsonValue] | None = None


class _Frame(ObsData):
    op: int
    d: dict[str, JsonValue]


_Data = TypeVar("_Data", bound=ObsData)


class ObsClient:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._socket = socket
        self._numbers = itertools.count()
        self._waiting: dict[str, asyncio.Future[_Response | None]] = {}
        self._is_busy = False
        self._ended: ObsState | None = None

    async def do(self, request: str, **data: JsonValue) -> dict[str, JsonValue]:
        """Raises `ObsAway` or `ObsRefused`."""
        if self._ended or self._is_busy:
            raise ObsAway(self._ended or ObsState.BUSY)
        number = str(next(self._numbers))
        answer = self._waiting[number] = asyncio.get_running_loop().create_future()
        try:
            async with asyncio.timeout(PATIENCE):
                asked = {"requestType": request, "requestId": number, "requestData": data}
                await self._socket.send_json({"op": _REQUEST, "d": asked})
                response = await answer
        except (TimeoutError, ConnectionError):  # `listen` tells of a connection's end.
            raise ObsAway(ObsState.BUSY) from None
        finally:
            del self._waiting[number]
        if response is None or response.request_status.code == NOT_READY:
            raise ObsAway(self._ended or ObsState.BUSY)
        if not response.request_status.result:
            raise ObsRefused(request, response.request_status.code)
        return response.response_data or {}

    async def get(self, shape: type[_Data], request: str, **data: JsonValue) -> _Data:
        try:
            return shape.model_validate(await self.do(request, **data))
        except ValidationError:
            raise ObsAway(ObsState.NOT_OBS) from None

    async def sign_in(self, password: str) -> None:
        hello = _Hello.model_validate(await self._expect(_HELLO))
        identify: dict[str, JsonValue] = {"rpcVersion": 1, "eventSubscriptions": sum(_Events)}
        if asked := hello.authentication:
            identify["authentication"] = _digest(_digest(password + asked.salt) + asked.challenge)
        await self._socket.send_json({"op": _IDENTIFY, "d": identify})
        await self._expect(_IDENTIFIED)

    async def listen(self, on_event: Callable[[ObsEvent], None]) -> ObsState:
        """Requests are answered only while this runs. Gives why the connection ended."""
        ended = ObsState.NOT_RUNNING
        try:
            while True:
                self._take(await self._read(), on_event)
        except ObsAway as away:
            ended = away.state
        except ValidationError:
            ended = ObsState.NOT_OBS
        finally:
            self._ended = ended
            for answer in self._waiting.values():
                if not answer.done():
                    answer.set_result(None)
        return ended

    def _take(self, frame: _Frame, on_event: Callable[[ObsEvent], None]) -> None:
        if frame.op == _RESPONSE:
            response = _Response.model_validate(frame.d)
            if (answer := self._waiting.get(response.request_id)) and not answer.done():
                answer.set_result(response)
        elif frame.op == _EVENT:
            event = ObsEvent.model_validate(frame.d)
            self._is_busy = _BUSY_AFTER.get(event.event_type, self._is_busy)
            on_event(event)

    async def _expect(self, op: int) -> dict[str, JsonValue]:
        frame = await self._read()
        if frame.op != op:
            raise ObsAway(ObsState.NOT_OBS)
        return frame.d

    async def _read(self) -> _Frame:
        message = await self._socket.receive()
        if message.type in (aiohttp.WSMsgType.TEXT, aiohttp.WSMsgType.BINARY):
            return _Frame.model_validate_json(message.data)
        code = message.data if message.type is aiohttp.WSMsgType.CLOSE else 0
        raise ObsAway(_CLOSINGS.get(code, ObsState.NOT_RUNNING))


@asynccontextmanager
async def connect(port: int, password: str) -> AsyncIterator[ObsClient]:
    """Only ever to this computer, whose files OBS must be able to open. Raises `ObsAway`."""
    async with aiohttp.ClientSession() as session:
        try:
            async with asyncio.timeout(PATIENCE):
                socket = await session.ws_connect(
                    f"ws://127.0.0.1:{port}",
                    heartbeat=HEARTBEAT,
                    max_msg_size=MAX_FRAME,
                    timeout=aiohttp.ClientWSTimeout(ws_close=0.5),
                )
                client = ObsClient(socket)
                await client.sign_in(password)
        except (TimeoutError, ValidationError, aiohttp.ClientResponseError):
            raise ObsAway(ObsState.NOT_OBS) from None
        except (aiohttp.ClientError, OSError):
            raise ObsAway(ObsState.NOT_RUNNING) from None
        async with socket:
            yield client


def _digest(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
