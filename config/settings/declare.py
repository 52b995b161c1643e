"""How a setting is declared, and how a value that someone typed is checked against that."""

from collections.abc import Callable, Sized
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal, TypeVar, cast, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError
from pydantic.fields import FieldInfo

from config.amounts import is_ambiguous, read_amount, read_whole
from config.errors import Problem
from config.settings.lists import MAX_ENTRIES, MAX_ENTRY, entries, read_list
from config.text import fold, unquoted

T = TypeVar("T")
Value = bool | int | float | str | tuple[str, ...] | tuple[int, ...]


class WrongValue(Problem):
    """`expected` follows "must be", for a caller that names the setting in its own way."""

    def __init__(self, key: str, expected: str, given: str) -> None:
        super().__init__(f"{key} must be {expected}, not {given}.")
        self.expected = expected


@dataclass(frozen=True)
class Choices:
    """For `Annotated`, where a setting's values aren't known until Chatcade runs."""

    values: Callable[[], tuple[str, ...]]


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
        for each in self.field.metadata:
            if isinstance(each, Choices):
                return each.values()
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
            *others, last = self.choices
            return f"{', '.join(others)} or {last}" if others else last
        if self.range:
            kind = "a whole number" if self.field.annotation is int else "a number"
            return f"{kind} from {show(self.range[0])} to {show(self.range[1])}"
        return "a list with commas between, or none" if self.is_list else "a text"

    @property
    def is_list(self) -> bool:
        return get_origin(self.field.annotation) is tuple

    def parse(self, raw: object) -> Value:
        """The value that `raw` means, whether it is from TOML, the environment or chat."""
        value = self.restore(raw)
        if isinstance(value, tuple):
            self.check_length(value)
            for number, entry in enumerate(value, 1):
                if len(str(entry)) > MAX_ENTRY:
                    raise WrongValue(
                        self.key,
                        f"a list with commas between, of up to {MAX_ENTRY} characters each",
                        f"{len(str(entry)):,} as in entry {number}",
                    )
        return value

    def restore(self, raw: object) -> Value:
        """For what was saved, which may be from before lists had limits."""
        try:
            return cast(Value, self._adapter.validate_python(self._read(raw)))
        except ValidationError:
            is_unclear = self.field.annotation is int and "." in fold(str(raw))
            is_unclear &= isinstance(raw, str) and is_ambiguous(raw)
            expected = "written without a dot" if is_unclear else self.expects
            raise WrongValue(self.key, expected, quote(raw)) from None

    def check_length(self, items: Sized) -> None:
        if len(items) > MAX_ENTRIES:
            raise WrongValue(
                self.key, f"a list of up to {MAX_ENTRIES:,} entries", f"{len(items):,}"
            )

    def _read(self, raw: object) -> object:
        kind = self.field.annotation
        match raw:
            case False if self.is_list:
                return []
            case bool():
                return raw if kind is bool else None  # pydantic would take `true` for 1.
            case str() if self.is_list:
                return read_list(raw)
            case int() if self.is_list:
                return [raw]
            case list() | tuple() if self.is_list:
                return [
                    e for item in raw for e in (entries([item]) if type(item) is str else [item])
                ]
            case str() if self.range:
                return (read_whole if kind is int else read_amount)(unquoted(raw))
            case str():
                return fold(unquoted(raw)) if self.choices else unquoted(raw)
        return raw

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
