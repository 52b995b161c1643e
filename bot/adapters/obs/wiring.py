"""Puts the link to OBS together."""

from pathlib import Path

from bot.adapters.obs.break_scenes import BreakScenes
from bot.adapters.obs.consent import ObsConsent
from bot.adapters.obs.link import ObsLink
from bot.adapters.obs.recognise import OverlayTarget
from bot.host.addresses import Addresses
from bot.host.breaks.runners import Breaks
from bot.host.clock import Clock
from bot.host.communities import Communities
from bot.host.overlay.feed import Overlays
from bot.store.folder import loader_path


def obs_link(
    data_dir: Path,
    clock: Clock,
    communities: Communities,
    addresses: Addresses,
    overlays: Overlays,
    breaks: Breaks,
) -> ObsLink:
    folder = data_dir.resolve()  # OBS has another working folder.

    def target() -> OverlayTarget:
        main = communities.main
        return OverlayTarget(
            loader_path(folder, main.name),
            addresses.local_url,
            main.tokens.overlay,
            lambda token: communities.by_token(token) is not None,
        )

    consent = ObsConsent(data_dir)
    scenes = BreakScenes(consent, communities, overlays, breaks)
    return ObsLink(consent, scenes, clock, target, lambda: overlays[communities.main].pages > 0)
