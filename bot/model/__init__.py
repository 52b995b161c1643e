"""The words that all parts share: players, messages, replies, commands. It does no I/O."""
