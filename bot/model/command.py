"""A command is declared once. Typed commands, slash commands, help and the docs come from that."""

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from bot.model.community import Community
from bot.model.message import Message, Role, Via
from bot.model.players import Player
from bot.model.reply import Reply
from config.text import fold
from config.words import Words


@dataclass(frozen=True, slots=True)
class AuditEntry:
    """`detail` holds checked values only: never raw chat text, a secret or a player's name."""

    actor: Player
    action: str  # The command's words, such as "admin set".
    detail: str = ""
    subject: Player | None = None


@dataclass(slots=True)
class Call:
    """One use of a command. `args` is what followed its words, as typed: fold it to compare."""

    message: Message
    args: str
    detail: str = ""  # For the audit entry of a `logged` command: checked words, never `args`.

    @property
    def community(self) -> Community:
        return self.message.community

    @property
    def words(self) -> Words:
        words = self.message.community.words
        return words.for_slash if self.message.via is Via.SLASH else words

    @property
    def fields(self) -> Mapping[str, str]:
        """Empty unless it came from a page's form."""
        return self.message.form.fields if self.message.form else {}

    @property
    def is_click(self) -> bool:
        """What a shared menu shows is private, or everybody who tried it would fill the channel."""
        return self.message.via is Via.BUTTON

    def works(self, command: str) -> bool:
        """Whether the answer may tell them to type this, such as "shop" or "yahtzee join"."""
        return self.community.works(command, self.message.channel)

    def audit(self, action: str, detail: str = "", subject: Player | None = None) -> AuditEntry:
        return AuditEntry(self.message.player, action, detail, subject)


# It may raise `Refusal`, which the host turns into a private reply.
Handler = Callable[[Call], Awaitable[Sequence[Reply]]]
InstantHandler = Callable[[Call], Reply | None]
# Given what is typed so far and the options already filled in, gives (label, value) pairs.
Completer = Callable[[Community, str, dict[str, str]], Sequence[tuple[str, str]]]


def one_of(*lists: Iterable[str]) -> Completer:
    """Offers the words that hold what is typed. The lists are read anew each time."""
    return lambda _community, typed, _filled: [
        (str(word), str(word)) for words in lists for word in words if fold(typed) in word
    ]


@dataclass(frozen=True, eq=False)
class MoveReader:
    """Makes a table game's move from a command's arguments, or raises `Refusal`."""

    game: str
    read: Callable[[str], object]
    gist: re.Pattern[str]  # A vote is read from only as much of them as this matches.


@dataclass(frozen=True)
class Option:
    """An argument. A slash command joins its options, in order, into `Call.args`."""

    name: str
    about: str
    required: bool = False
    complete: Completer | None = None
    labelled: bool = False  # Joined as "name: value", so that it can be told from its neighbours.
    words: tuple[str, ...] = ()  # All that it takes, so that a hint can name its field.


@dataclass(frozen=True)
class Command:
    """With `actions` and no `run` it is a group, as `admin` is; with both, `run` is the default."""

    name: str
    about: str
    run: Handler | None = None
    # In place of `run`, for what must cost nothing at any crowd size: no waiting, no rate limit.
    # Its reply is shown only after a click or a slash command, never in chat.
    instant: InstantHandler | None = None
    # Asked first: the declared command that it means at this moment, with its arguments, if any.
    stands_for: Callable[[Call], str | None] | None = None
    move: MoveReader | None = None  # Set on a game's moves, which are votes during crowd play.
    actions: tuple["Command", ...] = ()
    options: tuple[Option, ...] = ()
    aliases: tuple[str, ...] = ()
    # Words that viewers try first and other bots often have. They are slash commands too, and are
    # typed under `chat.common_words`. If its own name is one of them, so is the whole command.
    common: tuple[str, ...] = ()
    role: Role = Role.VIEWER
    slash: bool = True  # False for a game's moves, which have buttons instead.
    private: bool = False  # Its replies are always private, so a slash reply is deferred as such.
    secret: bool = False  # Its reply shows a secret: refused unless it came as a slash command.
    needs_reply: bool = True  # False if it is of use in read-only chat too.
    on_screen: bool = False  # Where the bot can't answer, the overlay does. See `Reply.card`.
    for_barred: bool = False  # True if a barred player may use it too.
    logged: bool = False  # Put its use in the audit log, for a command that writes no entry itself.
    quiet: bool = False  # Typed by somebody without its role, it is chat and gets no refusal.
    yields: bool = False  # It is newer than 0.1.0, so a rename may have its word already.
    game: str | None = None  # Whose `channels` setting says where it works.

    @property
    def is_common(self) -> bool:
        return self.name in self.common

    @property
    def slash_names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((self.name, *self.common))) if self.slash else ()

    def usage(self, words: Words) -> str:
        """Its name is as declared, since a line shows that as the community types it."""
        named = ((o, words.typed.options.get(o.name, o.name)) for o in self.options)
        options = (
            # A label is typed, and is read in English.
            name.upper() if o.required else f"[{o.name}:]" if o.labelled else f"[{name}]"
            for o, name in named
        )
        return " ".join([self.name, *options])

    def action(self, word: str) -> "Command | None":
        return next((a for a in self.actions if word == a.name or word in a.aliases), None)

    def typed_action(self, word: str, words: Words) -> "Command | None":
        """By a folded word of English or of the community's language."""
        return next(filter(None, map(self.action, (word, *words.typed.meant(word)))), None)
