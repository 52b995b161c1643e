"""`!mod end`, `panic`, `status`, `pause` and `resume`."""

from bot.features.player_names import tables_of_player
from bot.host.communities import Communities
from bot.host.connections import Connections
from bot.host.events.runners import Events
from bot.host.on_air.moderation import OnAirs
from bot.host.overlay.feed import Overlays
from bot.host.parse import first_word, without_courtesy
from bot.host.tables.runner import TableRunner
from bot.model.command import Call, Command, Option, one_of
from bot.model.reply import Reply
from games.turns import Refusal


class ModCommands:
    def __init__(
        self,
        communities: Communities,
        tables: TableRunner,
        events: Events,
        on_air: OnAirs,
        overlays: Overlays,
        connections: Connections,
    ) -> None:
        self._communities = communities
        self._tables = tables
        self._events = events
        self._on_air = on_air
        self._overlays = overlays
        self._connections = connections

    def declare(self) -> tuple[Command, ...]:
        return (
            Command(
                "end",
                "End a stuck game, which counts against nobody",
                self.end,
                options=(Option("player", "Whose game, or all in this channel"),),
                needs_reply=False,
                logged=True,
            ),
            Command(
                "panic",
                "Take all viewers' text off the overlay at once.",
                self.panic,
                options=(Option("state", "off brings it back.", complete=one_of(["off"])),),
                needs_reply=False,
                logged=True,
            ),
            Command("status", "Show the connections, the overlay and the next event", self.status),
            Command(
                "pause", "Start no scheduled events until resume", self.pause, needs_reply=False
            ),
            Command("resume", "Let scheduled events start again", self.resume, needs_reply=False),
        )

    async def end(self, call: Call) -> list[Reply]:
        """End the one game in this channel, all of them, or a player's games in any channel."""
        tables = self._tables.of(call.community)
        here = [table for table in tables if table.is_crowd or table.is_in(call.message.channel)]
        word, rest = first_word(without_courtesy(call.args))
        if "table" in call.fields:
            chosen = [table for table in tables if table.id == call.fields["table"]]
        # First, for a player may be called "All".
        elif theirs := tables_of_player(call, call.args, tables):
            chosen = theirs
        elif word == "all" and not rest:
            chosen = here
        elif word or rest or "@" in call.args:
            raise Refusal("mod.whose_table")
        elif len(here) > 1:
            raise Refusal("mod.which_table", names=", ".join(t.playing[0].name for t in here[:10]))
        else:
            chosen = here
        ended = [table for each in chosen if (table := await self._tables.end(each.id))]
        if not ended:
            raise Refusal("mod.no_table")
        for table in ended:
            self._tables.tell(table, call.words("table.stopped"))
        return [Reply(call.words("mod.ended", count=len(ended)), private=True)]

    async def panic(self, call: Call) -> list[Reply]:
        # Whatever else a mod types in a hurry turns it on.
        word, rest = first_word(call.args)
        on = word != "off" or bool(without_courtesy(rest))
        call.detail = "on" if on else "off"
        self._on_air[call.community].set_panic(on)
        return [Reply(call.words(f"barrage.panic.{call.detail}"), private=True)]

    async def status(self, call: Call) -> list[Reply]:
        community, words = call.community, call.words
        lines = [
            words(
                "mod.platform_detail" if status.detail else "mod.platform",
                platform=community.title_of(platform),
                state=words(f"mod.link.{status.state}"),
                detail=status.detail,
            )
            for platform, status in self._connections.status(community).items()
        ]
        lines += community.bot_warnings()
        lines.append(words("mod.tables", count=len(self._tables.of(community))))
        lines.append(self._events[community].status())
        return [Reply("\n".join(lines))]

    async def pause(self, call: Call) -> list[Reply]:
        await self._set_pause(call, "pause")
        barrage = call.community.settings.barrage
        has_triggers = barrage.on_raid or barrage.on_gifted_subs or barrage.on_reward != "none"
        keys = ["mod.pause.done"]
        keys += ["mod.pause.triggers"] * bool(has_triggers)
        keys += ["mod.pause.in_break"] * self._overlays[call.community].screen.in_break
        return [Reply(" ".join(map(call.words, keys)))]

    async def resume(self, call: Call) -> list[Reply]:
        await self._set_pause(call, "resume")
        return [Reply(call.words("mod.resume.done"))]

    async def _set_pause(self, call: Call, action: str) -> None:
        paused = action == "pause"
        if call.community.settings.event.paused == paused:
            raise Refusal(f"mod.{action}.already")
        entry = call.audit(f"mod {action}")
        await self._communities.change(call.community, {"event.paused": paused}, entry)
