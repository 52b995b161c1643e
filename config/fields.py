"""Names, ids, tokens and addresses, as people paste them.

Each reader returns the clean value or raises `Unfit`.
"""

import re
import unicodedata
from urllib.parse import urlsplit

from config.files import plain
from config.settings.declare import quote, show

_SECRET_LIKE = re.compile(r"(?=[\w-]*\d)(?=[\w-]*[a-z])[\w-]{24}|oauth:|://[^/]*@", re.IGNORECASE)


class Unfit(ValueError):
    """Its text follows the name of what was read: "must be ..."."""


def shown(raw: object) -> str:
    """For a message: the value, unless it could be a secret pasted in the wrong place."""
    return "what looks like a secret" if _SECRET_LIKE.search(show(raw)[:200]) else quote(raw)


def pasted(raw: object) -> str:
    """Without the quote marks, brackets and unseen characters that come along."""
    if isinstance(raw, bool) or not isinstance(raw, str | int):
        return ""
    text = re.sub("[\u200c\u200d]", "", plain(str(raw)))
    return unicodedata.normalize("NFKC", text).strip().strip("\"'`<> ")


def community_name(raw: object) -> str:
    if not re.fullmatch(r"[\w-]{1,40}", str(raw)):
        raise Unfit(f"must be up to 40 letters, digits, - and _, not {shown(raw)}")
    return str(raw).lower()


def token(raw: object) -> str:
    text = re.sub(r"(?i)^(bot|bearer)\s+", "", pasted(raw))
    text = "".join(text.split())
    if not re.fullmatch(r"[!-~]{1,500}", text):
        raise Unfit("must be plain letters, digits and signs. Copy it again, whole")
    return text


def switch(raw: object) -> bool:
    word = show(raw) if isinstance(raw, bool) else pasted(raw).lower()
    if word not in ("true", "on", "yes", "1", "false", "off", "no", "0"):
        raise Unfit(f"must be true or false, not {shown(raw)}")
    return word in ("true", "on", "yes", "1")


def address(raw: object) -> str:
    return _url(raw, "http").rstrip("/")


def base_address(raw: object) -> str:
    return f"{address(raw)}/"


def socket_address(raw: object) -> str:
    return _url(raw, "ws")


def webhook_address(raw: object) -> str:
    """Never quoted back: many such addresses have a key in their path or query."""
    place, mark, query = pasted(raw).partition("?")
    try:
        url = _url(place, "http")
    except Unfit:
        url = ""
    if not url or not re.fullmatch(r"[!-~]*", query) or "#" in query:
        raise Unfit(
            "must be an address that starts with http:// or https:// and has no password, "
            "space or # in it"
        )
    return url + mark + query


def webhook_secret(raw: object) -> str:
    key = pasted(raw).removeprefix("whsec_").rstrip("=")
    if not re.fullmatch(r"[A-Za-z0-9+/]{32,200}", key) or len(key) % 4 == 1:
        raise Unfit("must be whsec_ and a key in base64, such as 32 random letters and digits")
    return f"whsec_{key}{'=' * (-len(key) % 4)}"


def _url(raw: object, scheme: str) -> str:
    text = pasted(raw)
    try:
        url = urlsplit(text)
        fits = url.scheme in (scheme, f"{scheme}s") and url.hostname and url.port != 0
    except ValueError:
        fits = False
    if not fits or re.search(r"[\s@?#\\\"<>]", text):
        raise Unfit(
            f"must be an address that starts with {scheme}:// or {scheme}s:// and has no "
            f"password, ? or # in it, not {shown(raw)}"
        )
    return url._replace(netloc=url.netloc.lower()).geturl()
