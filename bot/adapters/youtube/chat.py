"""YouTube's chat messages, as the host hears them."""

from bot.adapters.stream_chat.bots import KNOWN_BOTS
from bot.adapters.stream_chat.json_values import Json, amount_in, id_in, text_in
from bot.adapters.stream_chat.read_only import ReadOnlyChat
from bot.adapters.youtube.config import YOUTUBE
from bot.model.message import Role
from bot.model.moderation import Banned, Deleted
from bot.model.players import Player
from bot.model.support import GiftedSubs, Sub, Tip


class YouTubeChat(ReadOnlyChat):
    def take(self, item: Json) -> bool:
        """Whether it started a command. Raises one of `MISSHAPEN` if it can't be read."""
        key, snippet = id_in(item["id"]), item["snippet"]
        match snippet["type"]:
            case "tombstone":  # It has the id of the message that it stands for.
                self.moderate(Deleted(key))
            case "messageDeletedEvent":
                self.moderate(Deleted(id_in(snippet["messageDeletedDetails"]["deletedMessageId"])))
            case "userBannedEvent" if self.is_new(key):  # Its author is the mod.
                banned = snippet["userBannedDetails"]["bannedUserDetails"]
                self.moderate(Banned(id_in(banned["channelId"])))
            case kind:
                author = item["authorDetails"]
                shown = text_in(author["displayName"])[:100]
                name = shown.removeprefix("@")
                login = name.lower() if name != shown else ""  # Only a handle is one person's.
                player = Player(YOUTUBE, id_in(author["channelId"]), name, login)
                text = text_in(self._thank(kind, key, snippet, player) or "").strip()
                return self.hear(
                    key, player, _role(author), text, is_bot=name.lower() in KNOWN_BOTS
                )
        return False

    def _thank(self, kind: str, key: str, snippet: Json, player: Player) -> object:
        """Gives what the viewer typed, if anything. Sums are in any currency, so none is shown."""
        match kind:
            case "textMessageEvent":
                return snippet["textMessageDetails"]["messageText"]
            case "superChatEvent":
                self.support(key, Tip(0, player))
                return snippet["superChatDetails"].get("userComment")
            case "superStickerEvent":
                self.support(key, Tip(0, player))
            case "giftEvent":  # A combo keeps its id.
                combo = amount_in(snippet["giftDetails"].get("comboCount", 0))
                self.support(f"{key} {combo}", Tip(0, player))
            case "newSponsorEvent":
                self.support(key, Sub(player))
            case "memberMilestoneChatEvent":
                self.support(key, Sub(player))
                return snippet["memberMilestoneChatDetails"].get("userComment")
            case "membershipGiftingEvent":  # Each who gets one has a message too.
                count = amount_in(snippet["membershipGiftingDetails"]["giftMembershipsCount"])
                self.support(key, GiftedSubs(count, player))
        return None


def _role(author: Json) -> Role:
    if author.get("isChatOwner") is True:
        return Role.ADMIN
    return Role.MOD if author.get("isChatModerator") is True else Role.VIEWER
