"""The `chatcade` command."""

import io
import sys


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows is ANSI, which can't hold every name, and a pipe anywhere buffers.
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
    try:
        from bot.cli.program import start

        start()
    except KeyboardInterrupt:
        sys.exit(130)
