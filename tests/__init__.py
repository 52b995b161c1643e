"""Before any test, benchmark or fuzzer starts Chatcade, the emote services are put out of reach."""

import os
import socket

EMOTES_URL = "CHATCADE_TEST_EMOTES_URL"

_deaf = socket.socket()  # Ours, and never listening, so every call to it is refused.
_deaf.bind(("127.0.0.1", 0))
os.environ[EMOTES_URL] = f"http://127.0.0.1:{_deaf.getsockname()[1]}"
