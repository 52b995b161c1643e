from tests.fuzz import api, commands, emotes, files, kick, obs, point_files, twitch, youtube

TARGETS = {
    "readers": commands.READERS,
    "chat": commands.CHAT,
    "buttons": commands.BUTTONS,
    "irc": twitch.IRC,
    "eventsub": twitch.EVENTSUB,
    "youtube": youtube.YOUTUBE,
    "kick": kick.KICK,
    "api": api.API,
    "emote_lists": emotes.LISTS,
    "emote_pictures": emotes.PICTURES,
    "obs": obs.WEBSOCKET,
    "obs_settings": obs.SETTINGS_FILES,
    "config": files.CONFIG_FILE,
    "env": files.ENVIRONMENT_FILE,
    "templates": files.TEMPLATES,
    "points": point_files.POINTS,
    "workbooks": point_files.WORKBOOKS,
}
