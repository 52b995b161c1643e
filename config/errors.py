"""The one kind of error that is shown to whoever runs Chatcade."""


class Problem(Exception):
    """Something that the user can put right. Its text names the cause and the fix."""
