"""Routes messages to commands, and runs tables and events. It names no platform."""
