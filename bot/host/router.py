"""From a message to its command, past the checks that every command shares."""

import logging
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import replace

from bot.host.clock import Clock
from bot.host.command_queue import CommandQueues
from bot.host.command_registry import CommandRegistry, args_in_english, word_and_args
from bot.host.events.runners import Events
from bot.host.overlay.answers import Answers
from bot.host.parse import first_word, read_command, tidy
from bot.host.rate_limit import RateLimit
from bot.host.tables.crowds import Crowds
from bot.model.command import Call, Command
from bot.model.message import TYPED, Message, Role, Via
from bot.model.reply import Reply
from bot.store import audit
from bot.store.database import Database, StoreError
from bot.store.locks import Locked
from games.turns import Refusal

log = logging.getLogger(__name__)

Job = Coroutine[object, object, list[Reply]]


class Router:
    def __init__(
        self,
        db: Database,
        clock: Clock,
        commands: CommandRegistry,
        events: Events,
        crowds: Crowds,
        answers: Answers,
    ) -> None:
        self._db = db
        self._clock = clock
        self._commands = commands
        self._events = events
        self._crowds = crowds
        self._answers = answers
        self._rate_limit = RateLimit()
        self._told_too_fast = RateLimit()
        self._queues = CommandQueues()

    def receive(self, message: Message) -> Job | None:
        community = message.community
        people, words = community.people, community.words
        typed = message.via is TYPED
        in_chat = typed or message.via is Via.MENTION
        barred = (
            bool(people.bars) and message.role < Role.ADMIN and people.is_barred(message.player)
        )
        people.saw(message.player, message.role)
        if not in_chat and message.via is Via.COMMENT:
            self._events[community].hear(message)
            return None
        read = read_command(message.text, words.prefix, needs_prefix=typed)
        if read is None:
            if typed:
                self._events[community].hear(message)
            return None
        # After a mention, no word can be another bot's.
        common, commands = not typed or community.settings.chat.common_words, self._commands
        word, args = word_and_args(*read, words)
        command = (
            commands.find_typed(word, words, common=common)
            if in_chat
            else commands.find(commands.in_english(word, words))
        )
        if command is None:
            return None
        call = Call(message, args and args_in_english(command, args, words))
        if command.stands_for and (meant := command.stands_for(call)):
            word, _, args = meant.partition(" ")
            command, call.args = commands.find(word) or command, args.strip()
        if barred and not command.for_barred:
            return None if in_chat else self._answer(_BARRED, call)
        if command.instant and in_chat:
            if community.plays(command.game, message.channel):
                message.player = community.plays_as(message.player)
                command.instant(call)
            return None
        crowds, move = self._crowds, command.move
        if in_chat and move and crowds.claims(message, move) and crowds.take_vote(call, move):
            return None
        return self._job(command, call)

    def is_request(self, message: Message) -> bool:
        """Whether typed text is a command that asks for something: no chat, shot or move."""
        words = message.community.words
        read = read_command(message.text, words.prefix)
        # A bot that says a common word is teaching its own command.
        command = self._commands.find_typed(read[0], words, common=False) if read else None
        if command is None or command.role:
            return command is not None
        return not (command.instant or command.move or command.stands_for)

    def _job(self, parent: Command, call: Call) -> Job | None:
        message = call.message
        if not (message.is_answered_on_screen and call.community.is_served):
            return self._answer(parent, call)
        action, cards = (
            parent.action(first_word(call.args)[0]) or parent,
            self._answers[call.community],
        )
        if not action.on_screen:
            return self._answer(parent, call)
        has_room = cards.has_room(parent.name, message.player)
        if action.needs_reply and not (has_room or message.can_reply):
            return None
        since = cards.moment  # Now, since a ban may be heard before the command has run.

        def show(reply: Reply) -> None:
            # Erasing a player withdraws all that came before it.
            cards.show(parent.name, message, reply, cards.moment if parent.for_barred else since)

        return self._answer(parent, call, show)

    async def _answer(
        self, command: Command, call: Call, show: Callable[[Reply], None] | None = None
    ) -> list[Reply]:
        message = call.message
        sender = message.player = tidy(message.player)
        try:
            replies = await self._run(command, call) if call.community.is_served else []
        except Refusal as refusal:
            replies = _refused(call.words(refusal.reason, **refusal.values))
        except StoreError as error:
            log.error("Could not save %s%s: %s", call.words.prefix, command.name, error)
            why = "host.locked" if isinstance(error, Locked) else "host.not_saved"
            replies = _refused(call.words(why))
        except Exception:
            log.exception("%s%s failed", call.words.prefix, command.name)
            replies = _refused(call.words("host.failed"))
        if show and replies and replies[0].text.strip():
            show(replies[0])
        spoken = (reply.spoken() for reply in replies if message.can_reply)
        return [replace(reply, to=reply.to or sender) for reply in spoken if reply]

    async def _run(self, parent: Command, call: Call) -> Sequence[Reply]:
        message, crowds = call.message, self._crowds
        word, rest = first_word(call.args)
        command = parent.action(word) or parent
        if command is not parent:
            call.args = rest
        role = max(parent.role, command.role)
        if message.role < role:
            if command.quiet and message.via is TYPED:
                return []
            raise Refusal(f"host.needs_{role.name.lower()}")
        if command.move and crowds.claims(message, command.move):
            return await crowds.play(call, command.move)
        if command.needs_reply and not (message.can_reply or command.on_screen):
            return []
        if role is Role.VIEWER and not call.community.plays(parent.game, message.channel):
            if message.via is Via.TYPED and not parent.slash:
                return []
            raise Refusal("host.not_here")
        if command.instant:
            message.player = call.community.plays_as(message.player)
            return [reply] if (reply := command.instant(call)) else []
        replies = await self._perform_in_turn(parent, command, call)
        if parent.private or command.private or command.secret:
            return [replace(reply, private=True) for reply in replies]
        return replies

    async def _perform_in_turn(
        self, parent: Command, command: Command, call: Call
    ) -> Sequence[Reply]:
        message = call.message
        if message.role is not Role.VIEWER:  # Mods have no limit, and wait behind nobody.
            return await self._perform(parent, command, call)
        if not self._is_within_limit(message):
            return []
        async with self._queues.turn((call.community.id, message.channel)):
            return await self._perform(parent, command, call)

    async def _perform(self, parent: Command, command: Command, call: Call) -> Sequence[Reply]:
        if command.secret and call.message.via is not Via.SLASH:
            raise Refusal("host.secret")
        if command.run is None:
            names = ", ".join(action.name for action in command.actions)
            raise Refusal("host.which_action", command=command.name, actions=names)
        if greeter := call.community.people.greeter:
            await greeter.welcome(call.message.player)
        replies = await command.run(call)
        if command.logged:
            action = command.name if command is parent else f"{parent.name} {command.name}"
            entry = call.audit(action, call.detail)
            await audit.record_if_possible(self._db, call.community.id, entry, self._clock.now())
        return replies

    def _is_within_limit(self, message: Message) -> bool:
        """Past it, raises `Refusal`. In a stream's chat, where lines are few, only once."""
        limit = message.community.settings.chat.commands_per_minute
        viewer, now = (message.community.id, message.player), self._clock.monotonic()
        if self._rate_limit.allows(viewer, limit, now):
            return True
        on_stream = message.traits.on_stream or message.traits.relays_stream(message.channel)
        if on_stream and not self._told_too_fast.allows(viewer, 1, now):
            return False
        raise Refusal("host.too_fast", count=limit)


def _refused(why: str) -> list[Reply]:
    return [Reply(why, private=True, refused=True)]


async def _turn_away(_call: Call) -> list[Reply]:
    raise Refusal("host.barred")


_BARRED = Command("barred", "", _turn_away)
