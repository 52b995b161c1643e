"""What lets a control page act on an admin's rank in their server, for a while.

The control token can't stand for anybody's rank: every admin may have it, and a junior one could
then sell themselves a senior's role.
"""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode

from bot.model.community import Community
from bot.model.players import Player
from bot.model.tokens import is_token

MINUTES = 60


def make(community: Community, admin: Player, now: float) -> str:
    fields = admin.platform, admin.id, admin.name, admin.login, int(now)
    claim = urlsafe_b64encode(json.dumps(fields).encode()).decode().rstrip("=")
    return f"{claim}.{_signature(community, claim)}"


def holder(community: Community, given: str, now: float) -> Player | None:
    """None if it is forged or too old, or the control token has been replaced since."""
    claim, _, signature = given.partition(".")
    if not is_token(signature, _signature(community, claim)):
        return None
    platform, user_id, name, login, made = json.loads(urlsafe_b64decode(f"{claim}=="))
    return Player(platform, user_id, name, login) if 0 <= now - made < MINUTES * 60 else None


def _signature(community: Community, claim: str) -> str:
    return community.people.hashed(Player("rank pass", f"{community.tokens.control} {claim}", ""))
