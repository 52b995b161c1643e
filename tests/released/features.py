"""Fills a released folder with what is not a table game: events, seasons, imports and the rest."""

from bot.host.mod_links import ModLinks
from bot.model.roles import ServerRole
from config.languages import languages
from tests.bot.features.barrage.studio import Studio
from tests.bot.features.test_point_import import bring
from tests.bot.one_game.test_link import link
from tests.released.replay import WAIT, person

CONFIG = """\
[communities.main]
twitch_channel = "streamer"
discord_server = "100000000000000100"
youtube_channel = "@streamer"
kick_channel = "streamer"

[youtube]
api_key = "made-up-for-this-folder"
rewards = true

[kick]
ids = "streamer 10 20"

[barrage]
every = 0
variety = true
allowed_words = ["scunthorpe"]

[event]
modes = ["boss", "tug", "race"]
tug_teams = "colours"
break_points = 800

[overlay]
keep_clear = "0 70 25 30, 80 0 20 15"
comments_from = ["twitch", "kick"]
emotes = ["7tv"]

[chat]
common_words = false

[progress]
daily_xp = 900

[season]
length = "month"

[daily]
reward_percent = 40

[discord]
event_every = 90
"""
MESSAGES = """\
[giveaway.status]
passed = "{name} takes {prize} home, from place {place}!"
"""
WALLET = ("youtube:Maria", "kick:Maria", "tiktok:Maria")
CROWD = ("discord:Annie", "api:Bob", WALLET[0], *(f"twitch:Shooter{n}" for n in range(6)))
POINTS = "name,points\nshooter0,100\nlate,250\nnever,7\n"
DAY = 24 * 3600


class Roles:
    """A Discord server in which every role can be given."""

    def find(self, _community, typed):
        return ServerRole(*{"Regular": ("501", typed), "Champion": ("502", typed)}[typed])

    async def holds(self, *_):
        return False

    async def check(self, *_):
        pass

    give = take = check


async def join_event(play, start):
    await play("twitch:Mod", start)
    for who in CROWD:
        await play(who, "!fire", "!fire")


async def play_a_season(play):
    chat = play.chat
    youtube, kick, tiktok = (person(chat, who) for who in WALLET)
    async with Studio(chat).page() as page:
        await link(page, youtube, kick)
        await play(WAIT, 60)
        await link(page, tiktok, youtube)
    for start in (
        *(f"!event start {mode} 20" for mode in ("barrage", "boss", "tug", "race")),
        "!giveaway start A signed poster",
    ):
        await join_event(play, start)
        await play(WAIT, 70)
    await chat.restart(after=31 * DAY)
    chat.inbox("discord").attach_roles(Roles())
    await play("discord:Boss", "!admin roles 2 Regular", "!admin roles champion Champion")
    await play(WAIT, 60)
    await bring(chat, POINTS)
    links = ModLinks(chat.host.db, chat.clock, chat.data_dir)
    await links.make(chat.community, "Night shift", person(chat, "api:Boss").player)
    await play("api:Boss", "!admin shop add Request 5 ask: Which song? cooldown: 1 hour each")
    await play("api:Bob", "!buy request Für Elise")


async def leave_the_show_on(play):
    await play("api:Dee", "!daily play")
    await play.daily("api:Dee", until_round=7)
    await play("api:Boss", f"!admin set chat.language {languages()[-1]}")
    await play("twitch:Mod", "!brb")
    await join_event(play, "!event start boss 60")
    await play(WAIT, 8)


async def go_on(play):
    await play.daily("api:Dee")
    await play("twitch:Late", "hello")
    await play("api:Bob", "!buy request Too soon")
    await play("twitch:Ann", "!buy request Her first")
    await play(WALLET[1], "!unlink")
    await play("twitch:Mod", "!giveaway next")
    await play(WAIT, 2)
