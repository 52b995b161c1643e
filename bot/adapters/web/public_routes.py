"""Serves the API's endpoints, with those that need no token and the document of them all."""

import asyncio
import json
from collections.abc import Sequence
from functools import cache

from aiohttp import web

from bot.adapters.web.answers import OkAnswer
from bot.adapters.web.endpoints import Endpoint, OpenEndpoint
from bot.adapters.web.inputs import MediaParams
from bot.adapters.web.json_schema import Schemas
from bot.adapters.web.media import MAX_PICTURES, Media
from bot.adapters.web.openapi import openapi_document
from bot.adapters.web.routes import JsonRoutes


def add_public_routes(
    web_app: web.Application,
    routes: JsonRoutes,
    with_token: Sequence[Endpoint],
    media: Media,
    schemas: Schemas,
) -> None:
    @cache  # Made when it is first asked for, which on most computers is never.
    def document() -> bytes:
        return json.dumps(openapi_document(endpoints, schemas), indent=2).encode()

    async def openapi(_: web.Request) -> web.Response:
        body = await asyncio.to_thread(document)
        return web.Response(body=body, content_type="application/json")

    endpoints: tuple[Endpoint | OpenEndpoint, ...] = (
        OpenEndpoint(
            "/healthz",
            _health,
            name="health",
            summary="Whether Chatcade is serving",
            gives="It is.",
            answer=OkAnswer,
        ),
        OpenEndpoint(
            "/api/v1/openapi.json",
            openapi,
            name="openapi",
            summary="This file",
            gives="An OpenAPI 3.1 document.",
            answer={
                "application/json": {"schema": {"type": "object", "required": ["openapi", "paths"]}}
            },
        ),
        *with_token,
        OpenEndpoint(
            "/media/{key}",
            media.fetch,
            name="media",
            summary="A reply's picture or sound",
            gives=f"The file. The last {MAX_PICTURES:,} pictures are kept, until Chatcade stops.",
            answer={"image/png": {}, "audio/mpeg": {}},
            params=MediaParams,
            errors=(403, 404, 500),
        ),
    )
    for endpoint in endpoints:
        if isinstance(endpoint, Endpoint):
            routes.add(endpoint.route)
        else:
            web_app.router.add_get(endpoint.path, endpoint.handler)


async def _health(_: web.Request) -> web.Response:
    return web.json_response(text=OkAnswer(status="ok").to_json())
