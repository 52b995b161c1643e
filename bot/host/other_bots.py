"""The set-up step that decides `chat.common_words`."""

from pathlib import Path

from bot.host.setup import Setup, SetupQuestion, SetupStep
from bot.model.community import Community
from config.fields import Unfit
from config.model import Config
from config.text import fold

OTHER_BOT = "chat.common_words"  # The key of that answer, yes or no, is the setting it decides.


async def _ask(setup: Setup) -> None:
    """Enter changes nothing, since a new and an upgraded community start out differently."""
    chat = setup.config.settings.chat
    now = (
        ("no" if chat.common_words else "yes") if "common_words" in chat.model_fields_set else None
    )
    choices = {"yes": "Yes, leave those words to it", "no": "No, Chatcade answers them"}
    question = SetupQuestion(
        OTHER_BOT, "Is another bot in your chat?", _words_are, now, choices=choices
    )
    if await setup.settle(question):
        setup.tell("Saved. Chatcade's own commands, such as !games, work either way.")


def _words_are(has_other_bot: object) -> str:
    answer = fold(str(has_other_bot))
    if answer not in ("y", "yes", "n", "no"):
        raise Unfit("Answer yes or no")
    return "off" if answer.startswith("y") else "on"


def _summary(community: Community, config: Config, _data_dir: Path) -> str | None:
    if not community.settings.chat.common_words:
        return "Words such as !points are left to another bot"
    is_answered = "common_words" in config.settings.chat.model_fields_set
    return "Chatcade answers words such as !points" if is_answered else None


OTHER_BOTS = SetupStep(
    "other-bots",
    "Other bots",
    "Chatcade answers !points, !help and !join. If Nightbot, StreamElements or the like is in "
    "your chat, both would answer.",
    "Choose who answers",
    _ask,
    _summary,
)
