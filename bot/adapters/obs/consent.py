"""What the streamer has agreed to and chosen. Without this file, nothing touches OBS.

It is kept with the tokens and not in the database, so no backup holds the password, and none
carries the consent to another computer.
"""

import asyncio
import logging
from pathlib import Path

from pydantic import BaseModel, ValidationError

from bot.adapters.obs.settings import ObsServer
from bot.store.tokens import FOLDER, write_private

log = logging.getLogger(__name__)


class ObsChoices(BaseModel):
    typed: ObsServer | None = None  # Else OBS's settings are read each time, and never copied.
    adding: bool = True  # The overlay is still to be added, once OBS answers.
    kicked: bool = False
    break_scenes: dict[str, str | None] = {}  # Names, with their UUIDs from OBS 30.1 on.
    began_break: bool = False  # The break that is on was started by a scene.


class ObsConsent:
    def __init__(self, data_dir: Path) -> None:
        self.is_given = False
        self.choices = ObsChoices()
        self._path = data_dir / FOLDER / "obs.json"
        self._saved: str | None = None
        self._writing = asyncio.Lock()

    def load(self) -> None:
        try:
            self.choices = ObsChoices.model_validate_json(self._path.read_bytes())
        except FileNotFoundError:
            return
        except (OSError, ValidationError):
            log.warning("%s can't be read. Connect to OBS again on the control page.", self._path)
            return
        self.is_given, self._saved = True, self.choices.model_dump_json(indent=2)

    def withdraw(self) -> None:
        self.is_given, self.choices = False, ObsChoices()

    async def save(self) -> None:
        """Writes only what has changed. May raise `OSError`."""
        await asyncio.shield(self._save())  # Else a cancelled write could land after the next.

    async def _save(self) -> None:
        async with self._writing:
            if not self.is_given:
                await asyncio.to_thread(self._path.unlink, missing_ok=True)
                self._saved = None
            elif (text := self.choices.model_dump_json(indent=2)) != self._saved:
                await asyncio.to_thread(write_private, self._path, text.encode())
                self._saved = text
