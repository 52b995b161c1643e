"""A delivery's body and headers, by the Standard Webhooks specification."""

import base64
import hmac
import json
import time

from bot.model.players import Player
from bot.store.webhook_queue import PAYOUT, Delivery, Party


def body(delivery: Delivery, community: str) -> bytes:
    data = dict(delivery.data)
    if delivery.party:
        data["player"] = _party(delivery.party)
    if delivery.type == PAYOUT:
        data["players"] = [_party(party) | {"points": points} for party, points in delivery.payees]
    event = {
        "type": delivery.type,
        "timestamp": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(delivery.at)),
        "community": community,
        "data": data,
    }
    return json.dumps(event, separators=(",", ":")).encode()


def headers(key: str, content: bytes, secret: str, now: float) -> dict[str, str]:
    signing_key = base64.b64decode(secret.removeprefix("whsec_"))
    digest = hmac.digest(signing_key, f"{key}.{int(now)}.".encode() + content, "sha256")
    return {
        "Content-Type": "application/json",
        "User-Agent": "Chatcade",
        "webhook-id": key,
        "webhook-timestamp": str(int(now)),
        "webhook-signature": f"v1,{base64.b64encode(digest).decode()}",
    }


def _party(party: Party) -> dict[str, object]:
    return _player(party.player) | {"linked": _player(party.linked) if party.linked else None}


def _player(player: Player) -> dict[str, object]:
    return {
        "platform": player.platform,
        "id": player.id,
        "name": player.name,
        "login": player.login,
    }
