"""Runs the real `chatcade run` on one data folder, and kills it again and again."""

import asyncio
import re
import time
from collections import Counter
from random import Random

import aiohttp

from bot.features.yahtzee.solver_cache import load_or_build
from tests.crash.audit import audit, keep_old_rows
from tests.crash.config import CONFIG, STAGES
from tests.crash.players import Players
from tests.crash.record import Record
from tests.crash.stages import Importer, Stage
from tests.crash.victim import ANYTHING, Trap, run_victim

PATIENCE = 200
AIMS = (*STAGES, "season", "import")


class Harness:
    """The seed fixes the moments of the kills. What is under way just then is up to the machine."""

    def __init__(self, data_dir, seed):
        self.data_dir = data_dir
        self.record = Record()
        self.chance = Random(seed)
        self.lost = {}  # Seconds of play, by event.
        self.in_play = Counter()  # Kills that cut each stage's event after somebody had scored.
        self.in_write = Counter()  # Kills inside each aim's payment, or just after a commit of it.
        self._whims = Random(self.chance.getrandbits(64))
        self._start_seconds = 1
        self._trap = Trap()
        data_dir.mkdir()
        (data_dir / "config.toml").write_text(CONFIG, encoding="utf-8")
        load_or_build(data_dir)  # No run lives long enough to, so each would begin it anew.

    @property
    def faults(self):
        return list(dict.fromkeys(self.record.faults))

    async def kill_in_play(self, stage, seconds):
        """So long after somebody has scored in one of the stage's events."""
        await self._play((stage,), lambda stages: stages[0].has_scored, seconds)

    async def kill_after_results(self, stage, seconds):
        await self._play((stage,), lambda stages: stages[0].has_paid, seconds)

    async def kill_after_everything(self, once):
        """Once an import is done, each stage has paid for an event, and `once` holds."""

        def is_due(stages):
            has_imported = any(job.told for job in self.record.imports)
            return has_imported and all(stage.has_paid for stage in stages) and once()

        await self._play(STAGES, is_due, 0, imports=True, just_one=True)

    async def kill_in_write(self, aim):
        """In one of the first few transactions of a payment, or between its commit and the next."""
        chance, trap = self.chance, self._trap
        writes = {"import": 20 if self.record.imports else 12, "season": len(STAGES)}
        spared = chance.randrange(writes.get(aim, 3))
        after_commit = chance.random() < 0.5

        def spring(stages):
            if aim != "season" or any(stage.has_scored for stage in stages):
                trap.set(aim, spared, after_commit)
                trap.days_skipped.value += 31 * (aim == "season")
                return True
            return False

        stages = {"import": (), "season": (chance.choice(list(STAGES)),)}.get(aim, (aim,))
        await self._play(stages, spring, PATIENCE, imports=aim == "import", seasons=aim == "season")

    async def _play(self, names, once, seconds, imports=False, seasons=False, just_one=False):
        """Start, check what the last kill left, and play until `once` holds and `seconds` more."""
        began = time.monotonic()
        async with run_victim(self.data_dir, self._trap) as victim:
            assert await victim.started(), victim.text
            self._start_seconds = time.monotonic() - began
            players = await self._check(victim)
            await players.open_shop()
            await players.click_again()
            stages = [Stage(players, name, just_one) for name in names]
            parts = [*players.parts(), *(part for stage in stages for part in stage.parts())]
            parts += [Importer(players).run()] if imports else []
            parts += [Stage(players, name).ask_for_season() for name in STAGES if seasons]
            parts = list(map(asyncio.create_task, parts))

            def is_over():
                return victim.is_dead or any(part.done() for part in parts)

            try:
                if not await _wait(lambda: once(stages) or is_over(), PATIENCE):
                    self.record.faults.append(f"the moment for a kill never came in {list(names)}")
                await _wait(is_over, seconds)
                early = [part for part in parts if part.done() and not victim.killed_in]
            finally:
                await victim.kill()
                # Not cancelled: an answer that left the process before it died counts as told.
                ends = await asyncio.gather(*parts, return_exceptions=True)
        for part, end in zip(parts, ends, strict=True):
            if part in early or not isinstance(end, aiohttp.ClientError | OSError | None):
                self.record.faults.append(f"{part.get_coro().__name__} ended with {end!r}")
        self.in_play.update(stage.name for stage in stages if stage.has_scored)
        self._read_log(victim)

    async def kill_while_starting(self):
        """A start pays the events and finishes the import that the last kill cut short."""
        self._trap.set(ANYTHING, self.chance.randrange(3), self.chance.random() < 0.5)
        async with run_victim(self.data_dir, self._trap) as victim:
            await _wait(lambda: victim.is_dead, self._start_seconds * self.chance.uniform(0.5, 1))
        self._read_log(victim)

    async def finish(self):
        async with run_victim(self.data_dir, self._trap) as victim:
            assert await victim.started(), victim.text
            await self._check(victim)
        self._read_log(victim)

    async def _check(self, victim):
        keep_old_rows(self.data_dir)
        faults, self.lost = audit(self.data_dir, self.record)
        self.record.faults += faults
        players = Players(victim, self.data_dir, self.record, self._whims)
        await players.check_boards()
        return players

    def _read_log(self, victim):
        self._trap.set("")
        self.in_write.update(filter(None, [victim.killed_in]))
        if re.search(r"\b(ERROR|Traceback)\b", victim.text):
            self.record.faults.append(f"it logged an error:\n{victim.text}")


async def _wait(condition, seconds):
    until = time.monotonic() + seconds
    while not (holds := condition()) and time.monotonic() < until:  # noqa: ASYNC110
        await asyncio.sleep(0.03)
    return holds
