"""The addresses of a community's pages."""

from urllib.parse import quote

from bot.model.community import Community


class Addresses:
    def __init__(self) -> None:
        self.public_url: str | None = None  # From the config.
        self.local_url = "http://127.0.0.1:8787"  # Until the web server says where it listens.

    def overlay(self, community: Community) -> str:
        return self._page("overlay", community.tokens.overlay)

    def standings(self, community: Community) -> str:
        return f"{self.overlay(community)}&show=standings"

    def control(self, community: Community) -> str:
        return self._page("control", community.tokens.control)

    def _page(self, page: str, token: str) -> str:
        address = (self.public_url or self.local_url).rstrip("/")
        return f"{address}/{page}#token={quote(token, safe='')}"
