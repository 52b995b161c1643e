"""The pauses between tries at something that keeps failing."""


class Backoff:
    """Each is twice the one before, from `first` seconds up to `longest`."""

    def __init__(self, first: float, longest: float) -> None:
        self.pause = 0.0  # The latest, or 0 while all is well.
        self._first = first
        self._longest = longest

    def failed(self, *, at_least: float = 0) -> float:
        """The seconds to wait now."""
        self.pause = min(max(self.pause * 2, self._first, at_least), self._longest)
        return self.pause

    def reset(self) -> None:
        self.pause = 0.0
