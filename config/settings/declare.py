"""How a setting is declared, and how a value that someone typed is checked against that."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal, TypeVar, cast, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError
from pydantic.fields import FieldInfo

from config.errors import Problem

T = TypeVar("T")
Value = bool | int | float | str | tuple[str, ...] | tuple[int, ...]

_NOTHING = {"", "none"}
_DECIMAL_COMMA = re.compile(r"^(\d+),(\d{1,2})$")
_ONE_OR_A_THOUSAND = re.compile(r"\d+\.\d{3}")


class Section(BaseModel):
    """One table of `config.toml`. Each field is made by `setting()`."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


def setting(
    default: T,
    about: str,
    *,
    low: float | None = None,
    high: float | None = None,
    expects: str | None = None,
) -> T:
    """Declare a field: a number with its range, a switch, a `Literal`, a text or a tuple.

    A type with rules of its own is `Annotated` with a validator, and says in `expects` what it
    takes, in words that follow "must be".
    """
    return Field(default, description=about, ge=low, le=high, title=expects)


@dataclass(frozen=True)
class Setting:
    key: str
    field: FieldInfo

    @property
    def about(self) -> str:
        return self.field.description or ""

    @property
    def default(self) -> Value:
        return cast(Value, self.field.default)

    @property
    def choices(self) -> tuple[str, ...]:
        """Every value there is, for a switch or a `Literal`."""
        kind = self.field.annotation
        if kind is bool:
            return ("on", "off")
        return get_args(kind) if get_origin(kind) is Literal else ()

    @property
    def range(self) -> tuple[float, float] | None:
        limits = {
            n: getattr(m, n) for m in self.field.metadata for n in ("ge", "le") if hasattr(m, n)
        }
        return (limits["ge"], limits["le"]) if limits else None

    @property
    def expects(self) -> str:
        if self.field.title:
            return self.field.title
        if self.choices:
            return f"{', '.join(self.choices[:-1])} or {self.choices[-1]}"
        if self.range:
            kind = "a whole number" if self.field.annotation is int else "a number"
            return f"{kind} from {show(self.range[0])} to {show(self.range[1])}"
        return "a list with commas between, or none" if self._is_list else "a text"

    def parse(self, raw: object) -> Value:
        """The value that `raw` means, whether it is from TOML, the environment or chat."""
        if self._is_ambiguous(raw):
            value = None
        elif isinstance(raw, str):
            value = self._read(raw)
        elif isinstance(raw, bool) and self.field.annotation is not bool:
            value = None  # pydantic would take `true` for 1.
        elif self._is_list and isinstance(raw, int):
            value = [raw]
        else:
            value = raw
        try:
            return cast(Value, self._adapter.validate_python(value))
        except ValidationError:
            raise Problem(f"{self.key} must be {self.instead_of(raw)}, not {quote(raw)}.") from None

    def instead_of(self, raw: object) -> str:
        """What a refused value should have been, in words that follow "must be"."""
        return "written without a dot" if self._is_ambiguous(raw) else self.expects

    def _is_ambiguous(self, raw: object) -> bool:
        whole = self.field.annotation is int and isinstance(raw, str)
        return whole and bool(_ONE_OR_A_THOUSAND.fullmatch(str(self._read(str(raw)))))

    def _read(self, raw: str) -> object:
        text = unicodedata.normalize("NFKC", raw).strip()
        if len(text) > 1 and text[0] in "\"'“‘" and text[-1] in "\"'”’":
            text = text[1:-1].strip()
        if self._is_list:
            items = [] if text.lower() in _NOTHING else text.strip("[]").split(",")
            return [item for part in items if (item := part.strip().strip("\"'"))]
        if self.choices:
            return text.lower()
        return _DECIMAL_COMMA.sub(r"\1.\2", text) if self.range else text

    @property
    def _is_list(self) -> bool:
        return get_origin(self.field.annotation) is tuple

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        kind: Any = Annotated[self.field.annotation, *self.field.metadata, Field()]
        return TypeAdapter(kind, config=ConfigDict(allow_inf_nan=False, coerce_numbers_to_str=True))


def show(value: object) -> str:
    """A value as an admin would type it."""
    match value:
        case bool():
            return "on" if value else "off"
        case float():
            return f"{value:.10g}"
        case tuple() | list():
            return ", ".join(map(show, value)) or "none"
        case _:
            return str(value)


def quote(raw: object) -> str:
    """Someone's input, cut short enough to repeat in a message."""
    text = f"[{show(raw)}]" if isinstance(raw, list) else show(raw)
    return f'"{text[:40]}…"' if len(text) > 40 else f'"{text}"'
