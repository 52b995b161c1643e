"""The saved sign-in.

twitchio's own file is readable by all, is written only on a clean exit, and is emptied by one
failed check at start.
"""

from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import TypeAdapter, ValidationError

from bot.adapters.twitch.config import TwitchConfig
from bot.store.tokens import FOLDER, write_private
from config.errors import Problem

CHAT_SCOPES = ("user:read:chat", "user:write:chat")
REWARD_SCOPE = "channel:read:redemptions"
SIGN_IN_AGAIN = "Sign in again on the home page, or with `chatcade setup`."


@dataclass(frozen=True)
class Token:
    client_id: str
    user_id: str
    login: str
    scopes: tuple[str, ...]
    access: str = field(repr=False)
    refresh: str = field(repr=False)
    renewed: bool = False  # Only a renewal shows that the application's client type is right.


_FORM = TypeAdapter(Token)


class TokenFile:
    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / FOLDER / "twitch.json"
        self._lock = FileLock(data_dir / "twitch.lock", thread_local=False)

    def load(self) -> Token | None:
        try:
            return _FORM.validate_json(self.path.read_bytes().decode("utf-8-sig"))
        except FileNotFoundError:
            return None
        except (ValidationError, UnicodeDecodeError):
            fault = f"is damaged. {SIGN_IN_AGAIN}"
        except OSError as error:
            fault = f"can't be read: {error.strerror}."
        raise Problem(f"The Twitch sign-in in {self.path} {fault}")

    def usable(self, client_id: str | None) -> Token | None:
        """The saved token, if it is whole and was given to this application."""
        try:
            token = self.load()
        except Problem:
            return None
        return token if token and token.client_id == client_id else None

    def save(self, token: Token) -> None:
        try:
            write_private(self.path, _FORM.dump_json(token, indent=2))
        except OSError as error:
            raise Problem(
                f"The Twitch sign-in can't be saved in {self.path}: {error.strerror}."
            ) from None

    def claim(self) -> bool:
        """Become the one process that may refresh, since a refresh token works only once."""
        try:
            self._lock.acquire(timeout=0)
        except (Timeout, OSError):
            return False
        return True

    def release(self) -> None:
        self._lock.release()


def saved_login(config: TwitchConfig, data_dir: Path) -> str | None:
    """Who signed in last, without asking Twitch."""
    token = TokenFile(data_dir).usable(config.client_id)
    return token.login if token else None
