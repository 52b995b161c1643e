"""The communities of the kill test. Each has one event at a time, so each mode has its own."""

STOCK, PRICE, GIFT, HIT_POINTS = 1_000_000, 30, 45, 10
BREAK_CAP, BALANCE = 300, 70

# Each community that plays events, and its mode. The plain barrage is beside the tables and shop.
STAGES = {
    "main": "barrage",
    "varied": "barrage",
    "boss": "boss",
    "tug": "tug",
    "race": "race",
    "giveaway": "race",
    "break": None,  # All of them.
}
COMMUNITIES = (*STAGES, "voters", "import")
WEEKLY = "tug"  # The others' seasons are months.

CONFIG = f"""
{"".join(f"[communities.{name}]{chr(10)}" for name in COMMUNITIES)}
[barrage]
duration = 2
countdown = 1
reload = 1
every = 0
reward = {HIT_POINTS}
[event]
break_points = {BREAK_CAP}
[progress]
daily_xp = 0
[stream]
delay = 0
[chat]
commands_per_minute = 0
[tables]
daily_points = 0
[crowd]
vote_seconds = 1
[yahtzee]
turn_seconds = 86400
"""
