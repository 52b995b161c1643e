"""The rules of every game: no I/O, asyncio, clock or platform library."""
