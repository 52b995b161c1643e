"""The running program: host, commands, store and platform adapters."""
