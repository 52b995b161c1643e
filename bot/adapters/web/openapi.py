"""Makes the OpenAPI document from the routes' declarations and their models."""

import re
from collections.abc import Sequence

from pydantic import BaseModel
from pydantic.config import JsonDict, JsonValue

from bot.adapters.web.answers import ErrorAnswer
from bot.adapters.web.body import BODY_SECONDS, MAX_BODY
from bot.adapters.web.endpoints import Endpoint, OpenEndpoint
from bot.adapters.web.json_schema import COMPONENT, Schemas
from bot.adapters.web.routes import ENOUGH_FOR
from bot.model.tokens import Access

_JSON = "application/json"
_VARIABLE = re.compile(r"\{(\w+)[^}]*\}")  # A route may give a pattern after the name.

_HEAD: JsonDict = {
    "openapi": "3.1.0",
    "info": {
        "title": "Chatcade",
        "version": "1",
        "description": "Plays Chatcade from another bot, a button or another chat. "
        "The token picks the community. "
        "A later release may add keys to an answer, so ignore those that you don't know. "
        "Web pages of other origins can't call it.",
        "license": {"name": "MIT", "identifier": "MIT"},
    },
    "servers": [
        {"url": "/", "description": "Where this file was fetched from."},
        {"url": "http://127.0.0.1:8787", "description": "The default address."},
    ],
}
_TOKENS = {
    Access.CONTROL: "The control token: any role and platform.",
    Access.BRIDGE: "The bridge token: reading, and a bridged chat's viewers and mods.",
}
_ERRORS = {
    400: ("BadRequest", "The body, a query value or the user's id is wrong."),
    401: ("Unauthorized", "No token, or an unknown one."),
    403: (
        "Forbidden",
        "The token may not use this route, role or platform; or Host or Origin is not allowed.",
    ),
    404: ("NotFound", "There is no such picture or sound."),
    408: ("TooSlow", f"The body did not arrive within {BODY_SECONDS} seconds."),
    413: ("TooLarge", f"The body is over {MAX_BODY // 1024} KiB."),
    429: ("TooBusy", "Too many commands are waiting. This one was not run."),
    500: ("Fault", "A fault in Chatcade, which its log describes."),
}


def openapi_document(endpoints: Sequence[Endpoint | OpenEndpoint], schemas: Schemas) -> JsonDict:
    error: JsonDict = {_JSON: {"schema": schemas.of(ErrorAnswer, "serialization")}}
    operations = _Operations(schemas)
    paths: dict[str, JsonDict] = {}
    for endpoint in endpoints:
        method = endpoint.method.lower() if isinstance(endpoint, Endpoint) else "get"
        path = _VARIABLE.sub(r"{\1}", endpoint.path)
        paths.setdefault(path, {})[method] = operations.of(endpoint)
    components: JsonDict = {
        "securitySchemes": {
            access.value: {"type": "http", "scheme": "bearer", "description": description}
            for access, description in _TOKENS.items()
        },
        "parameters": operations.shared_parameters,
        "responses": {
            name: {"description": description, "content": error}
            for name, description in _ERRORS.values()
        },
        "schemas": schemas.components,
    }
    return {**_HEAD, "paths": {**paths}, "components": components}


class _Operations:
    def __init__(self, schemas: Schemas) -> None:
        self._schemas = schemas
        self.shared_parameters: JsonDict = {}

    def of(self, endpoint: Endpoint | OpenEndpoint) -> JsonDict:
        operation: JsonDict = {"operationId": endpoint.name, "summary": endpoint.summary}
        if endpoint.params:
            operation["parameters"] = self._parameters(endpoint.params, endpoint.path)
        tokens: Sequence[Access] = ()
        if isinstance(endpoint, Endpoint):
            tokens = ENOUGH_FOR[endpoint.needs]
            if body := endpoint.body:
                schema = self._schemas.of(body, "validation")
                content: JsonDict = {_JSON: {"schema": schema, "example": body.example}}
                operation["requestBody"] = {"required": True, "content": content}
        operation["security"] = [{access.value: []} for access in _TOKENS if access in tokens]
        operation["responses"] = self._responses(endpoint)
        return operation

    def _parameters(self, model: type[BaseModel], path: str) -> list[JsonValue]:
        parameters: list[JsonValue] = []
        for name, schema in self._schemas.fields_of(model).items():
            place = "path" if name in _VARIABLE.findall(path) else "query"
            parameter: JsonDict = {"name": name, "in": place}
            if model.model_fields[name].is_required():
                parameter["required"] = True
            if description := schema.pop("description", None):
                parameter["description"] = description
            parameter["schema"] = schema
            if shared := schema.pop(COMPONENT, None):
                self.shared_parameters[str(shared)] = parameter
                parameter = {"$ref": f"#/components/parameters/{shared}"}
            parameters.append(parameter)
        return parameters

    def _responses(self, endpoint: Endpoint | OpenEndpoint) -> JsonDict:
        content = endpoint.answer
        if not isinstance(content, dict):
            content = {_JSON: {"schema": self._schemas.of(content, "serialization")}}
        responses: JsonDict = {"200": {"description": endpoint.gives, "content": content}}
        for status in endpoint.errors:
            responses[str(status)] = {"$ref": f"#/components/responses/{_ERRORS[status][0]}"}
        return responses
