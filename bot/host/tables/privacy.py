"""Where a table that only its player may see can be shown."""

from bot.model.message import Message, Via


def is_open_chat(message: Message) -> bool:
    """Whether everybody reads every reply there. A chat with a limit on tables is a stream's."""
    traits = message.traits
    has_limit = traits.table_limit(message.community.settings) is not None
    return not traits.private_replies or (has_limit and traits.limits_tables(message.channel))


def can_keep_a_secret(message: Message) -> bool:
    """Where there are buttons, only a click or a slash command is answered in private."""
    is_in_view = message.traits.buttons and message.via not in (Via.BUTTON, Via.SLASH)
    return not (is_in_view or is_open_chat(message))
