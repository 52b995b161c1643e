"""What viewers can do on Twitch to set off an event."""

from dataclasses import dataclass

from config.settings.barrage import BarrageSettings


@dataclass(frozen=True, slots=True)
class Raid:
    viewers: int


@dataclass(frozen=True, slots=True)
class GiftedSubs:
    count: int  # Given at once by one viewer.


@dataclass(frozen=True, slots=True)
class Redemption:
    """A channel-point reward. Read-only chat knows only its id."""

    title: str
    id: str = ""


Trigger = Raid | GiftedSubs | Redemption


def sets_off(trigger: Trigger, settings: BarrageSettings) -> bool:
    if not settings.channels:
        return False
    match trigger:
        case Raid(viewers):
            return 0 < settings.on_raid <= viewers
        case GiftedSubs(count):
            return 0 < settings.on_gifted_subs <= count
        case Redemption(title, reward_id):
            wanted = _plain(settings.on_reward)
            return wanted not in ("", "none") and wanted in (_plain(title), _plain(reward_id))


def _plain(title: str) -> str:
    return " ".join(title.casefold().split())
