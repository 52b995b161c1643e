"""Every wait of the Twitch adapter, passed in so that tests can shorten them."""

from dataclasses import dataclass

from bot.host.backoff import Backoff


@dataclass(frozen=True)
class Timing:
    """In seconds. The slowest way back from any fault adds up to less than 30."""

    request: float = 10  # For an answer from Helix or the sign-in server.
    welcome: float = 10  # For a new socket's greeting.
    silence: float = 15  # Twitch promises a sign of life every 10.
    goodbye: float = 1  # For a socket that is being left to finish what it was saying.
    check: float = 10  # Between looks at whether our subscriptions still stand.
    first_retry: float = 0.5
    last_retry: float = 8
    validate: float = 50 * 60  # Twitch requires it hourly.
    refresh: float = 20  # Before giving up on a new token that has never worked.
    ask_again: float = 60  # Before another sign-in link, if the last was turned down.
    survey: float = 60  # Between looks at whether the stream is live.
    helix_lag: float = 180  # How long Helix may go on contradicting an event.
    joins: float = 11  # Twitch allows 20 joins in 10.
    window: float = 30.5  # Of the limits on lines, and of the rule against repeats.
    gap: float = 1.1  # Between lines where the account has no role.
    stale: float = 120  # After which a waiting reply is no longer worth saying.

    def backoff(self) -> Backoff:
        return Backoff(self.first_retry, self.last_retry)
