"""Each text is typed in one chat and its plain meaning in a twin: the two must end up alike."""

import json
from dataclasses import asdict, replace

import pytest

from bot.features.barrage.report import barrage_report
from bot.model.message import Role
from games.cota import QUESTIONS, Answer
from tests.cases import read_cases
from tests.chat import Chat
from tests.games.test_cota import cards
from tests.rigging import rig, rig_dice

CASES = read_cases("chat-input")["cases"]


async def sit_down(chat, plain):
    """Gives a viewer for whom the command `plain` would do something."""
    ann, word = chat.viewer("Ann"), plain.split()[0].lstrip("!")
    if word in list(Answer):
        await ann.say("!cota play")
        rig(ann, "cota", deck=cards("3H 9S 5D 4H 8C"))
        asked = next(n for n, question in enumerate(QUESTIONS) if word in question.answers)
        for answer in ("red", "over", "inside")[:asked]:
            await ann.say(f"!{answer}")
    elif word in ("keep", "score"):
        await ann.say("!yahtzee solo")
        rig_dice(ann, "66325")
    elif word != "yahtzee":
        for key, value in {"countdown": 1, "duration": 4}.items():
            await chat.set(f"barrage.{key}", value)
        await chat.viewer("Mo", Role.MOD).send("!barrage start")
        await chat.clock.advance(1.1)
    return ann


async def effect(folder, setting, text):
    """What is said, what becomes of the tables, and the barrage's count and rockets."""
    async with Chat(folder) as chat:
        ann = await sit_down(chat, setting)
        replies = await ann.send(text) if text else []
        if setting.startswith(("!aim", "!move")):
            await ann.send("!fire")
        await chat.clock.advance(0.5)
        with chat.host.overlays[chat.community].connect() as client:
            while (barrage := json.loads(await anext(client)))["type"] != "barrage":
                pass
        return (
            [replace(reply, board=None, picture=None) for reply in replies],
            [table.state for table in chat.host.tables.repository],
            asdict(barrage_report(chat.host.events[chat.community])),
            barrage["event"] and barrage["event"]["rockets"],
        )


@pytest.mark.parametrize("case", CASES, ids=lambda case: ascii(case["text"]))
async def test_chat_input(tmp_path, case):
    text, means = case["text"], case["means"]
    setting = {None: "!fire", "refused": text, "ignored": text}.get(means, means)
    typed = await effect(tmp_path / "typed", setting, text)
    nothing = await effect(tmp_path / "nothing", setting, None)
    if means == "refused":
        (refusal,), *rest = typed
        assert refusal.private
        assert rest == list(nothing[1:])
    elif means in (None, "ignored"):
        assert typed == nothing
    else:
        assert typed == await effect(tmp_path / "plain", setting, means) != nothing
