"""Turns pydantic models into the schemas of the OpenAPI document."""

from collections.abc import Sequence

from pydantic import BaseModel
from pydantic.config import JsonDict, JsonValue
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, JsonSchemaValue
from pydantic_core import core_schema

from bot.model.players import API

# Marks for a model's `json_schema_extra`. `Schemas` takes them out again.
COMPONENT = "x-component"  # The name under `components`. What has none is written where it is used.
ANY_PLATFORM = "x-any-platform"  # A string that names one of the host's platforms.
BY_PLATFORM = "x-by-platform"  # An object with a key for each platform that has a status.


class _Generator(GenerateJsonSchema):
    def field_title_should_be_set(self, _schema: object) -> bool:
        return False

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        # An answer never sends a default: it leaves the key out.
        if self.mode == "serialization" or schema.get("default") is None:
            return self.generate_inner(schema["schema"])
        return super().default_schema(schema)

    def sort(self, value: JsonSchemaValue, _parent_key: str | None = None) -> JsonSchemaValue:
        return value


class Schemas:
    """Gathers the named schemas in `components` as it meets them."""

    def __init__(self, platforms: Sequence[str], with_status: Sequence[str]) -> None:
        self._platforms = sorted(platforms, key=lambda name: name != API)
        self._with_status = with_status
        self.components: JsonDict = {}

    def of(self, model: type[BaseModel], mode: JsonSchemaMode) -> JsonDict:
        schema = model.model_json_schema(schema_generator=_Generator, mode=mode)
        definitions = schema.pop("$defs", {})
        return self._finish(_unnamed(schema), definitions)

    def fields_of(self, model: type[BaseModel]) -> dict[str, JsonDict]:
        """For parameters, which the document lists one by one. Each keeps its `COMPONENT`."""
        schema = model.model_json_schema(schema_generator=_Generator)
        return {
            name: self._filled(field, schema.get("$defs", {}))
            for name, field in schema["properties"].items()
        }

    def _finish(self, schema: JsonDict, definitions: JsonDict) -> JsonDict:
        schema = self._filled(schema, definitions)
        if not (name := schema.pop(COMPONENT, None)):
            return schema
        if self.components.setdefault(str(name), schema) != schema:
            raise ValueError(f"Two models are called {name} in the OpenAPI document.")
        return {"$ref": f"#/components/schemas/{name}"}

    def _filled(self, schema: JsonDict, definitions: JsonDict) -> JsonDict:
        def walk(node: JsonValue) -> JsonValue:
            if isinstance(node, list):
                return [walk(each) for each in node]
            return self._finish(node, definitions) if isinstance(node, dict) else node

        schema = {key: walk(value) for key, value in schema.items()}
        if isinstance(reference := schema.pop("$ref", None), str):
            target = definitions[reference.rpartition("/")[2]]
            assert isinstance(target, dict)
            schema = self._finish(_unnamed(target), definitions) | schema
        if schema.pop(ANY_PLATFORM, None):
            schema["enum"] = [*self._platforms]
        if schema.pop(BY_PLATFORM, None):
            # Others come as they are set up.
            schema["properties"] = dict.fromkeys(self._with_status, schema["additionalProperties"])
            schema["required"] = [*self._with_status]
        return _with_null_as_a_type(schema)


def _unnamed(schema: JsonDict) -> JsonDict:
    """Without its class's name and docstring, which are no part of the API."""
    return {key: value for key, value in schema.items() if key not in ("title", "description")}


def _with_null_as_a_type(schema: JsonDict) -> JsonDict:
    """As the document was released: client generators make other types of an `anyOf`."""
    rest = {key: value for key, value in schema.items() if key != "anyOf"}
    match schema.get("anyOf"):
        case [dict(other), {"type": "null"}] if "$ref" in other:
            return {**rest, "oneOf": schema["anyOf"]}
        case [dict(other), {"type": "null"}] if "type" in other and "const" not in other:
            kinds = other["type"] if isinstance(other["type"], list) else [other["type"]]
            merged: JsonDict = {**other, "type": [*kinds, "null"], **rest}
            if isinstance(values := other.get("enum"), list):
                merged["enum"] = [*values, None]
            return merged
        case _:
            return schema
