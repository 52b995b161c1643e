"""The `chatcade` command."""

import io
import os
import sys


def main() -> None:
    try:
        prepare()

        from bot.cli.program import start

        start()
    except KeyboardInterrupt:
        sys.exit(130)


def prepare() -> None:
    _prepare_streams()
    use_system_certificates()


def use_system_certificates(system: str = sys.platform) -> None:
    """For every client. Call it before aiohttp is imported, which is when that reads them."""
    # On Linux, Python has them already, and truststore would read them anew for each connection.
    if system != "linux":
        import truststore

        truststore.inject_into_ssl()


def _prepare_streams() -> None:
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:  # Under pythonw, which has no window.
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows is ANSI, which can't hold every name, and a pipe anywhere buffers.
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
