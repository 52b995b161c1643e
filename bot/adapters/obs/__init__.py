"""OBS on this computer, by obs-websocket 5. It has no chat, so it is not in `PLATFORMS`."""
