"""Chat bots that many channels use. A platform's badge marks only those that signed up for it."""

KNOWN_BOTS = frozenset(
    (
        *("botrix", "botrixoficial", "fossabot", "kickbot", "kofistreambot", "moobot", "nightbot"),
        *("pokemoncommunitygame", "sery_bot", "soundalerts", "streamelements", "streamlabs"),
        *("tangiabot", "wizebot"),
    )
)
