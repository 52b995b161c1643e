"""The log, on the console and in rotating files. No secret reaches either."""

import logging
import queue
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import pairwise
from logging.handlers import RotatingFileHandler
from pathlib import Path

from bot.host.redaction import redact

FILE = Path("logs", "chatcade.log")
MAX_BYTES = 2 * 2**20
OLD_FILES = 4
_BACKLOG = 2000  # Records.
_WINDOWS_HUNG_UP = (64, 10054)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029]")


class _Line(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        # A viewer's name must not be able to steer the terminal, or pass for a line of its own.
        return _CONTROL.sub("?", redact(super().format(record))).replace("\n", "\n    ")


class _Rotating(RotatingFileHandler):
    def doRollover(self) -> None:  # noqa: N802
        """Windows won't rename a file that is being viewed. Then all stay, and the log runs on."""
        if self.stream:
            self.stream.close()
            self.stream = None  # The next line opens it again.
        ends = ["", *(f".{number}" for number in range(1, self.backupCount + 2))]
        paths = [Path(self.baseFilename + end) for end in ends]
        with suppress(OSError), ExitStack() as undo:
            for old, new in reversed(list(pairwise(paths))):
                if old.exists():
                    old.replace(new)
                    undo.callback(new.replace, old)
            undo.pop_all()
            paths[-1].unlink(missing_ok=True)

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        """A full disk. The default prints the record's raw values."""


class _Console(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError, ValueError, AttributeError):  # The window is closed, or never was.
            sys.stderr.write(f"{record.msg}\n")


class _Relay(logging.Handler):
    """Writes on a thread, because a click in a Windows console blocks whoever writes to it."""

    def __init__(self, writer: logging.Handler, line: _Line) -> None:
        super().__init__()
        self.setFormatter(line)
        self._writer = writer
        self._lines: queue.Queue[str | None] = queue.Queue(_BACKLOG)
        self._thread = threading.Thread(target=self._write, name="log", daemon=True)
        self._thread.start()

    def emit(self, record: logging.LogRecord) -> None:
        try:
            text = self.format(record)
        except (TypeError, ValueError):  # Its values don't fit its text.
            text = self.format(logging.makeLogRecord({**vars(record), "args": ()}))
        with suppress(queue.Full):
            self._lines.put_nowait(text)

    def finish(self) -> None:
        with suppress(queue.Full):
            self._lines.put(None, timeout=0.2)
        self._thread.join(0.3)

    def _write(self) -> None:
        while (text := self._lines.get()) is not None:
            self._writer.handle(logging.makeLogRecord({"msg": text}))
        with suppress(OSError):
            self._writer.close()


def _is_news(record: logging.LogRecord) -> bool:
    """On Windows, asyncio logs a traceback whenever the other side drops a connection."""
    error = record.exc_info[1] if record.exc_info else None
    return record.name != "asyncio" or getattr(error, "winerror", 0) not in _WINDOWS_HUNG_UP


@contextmanager
def _logging_to(writer: logging.Handler, line: _Line) -> Iterator[_Relay]:
    relay = _Relay(writer, line)
    relay.addFilter(_is_news)
    logging.root.addHandler(relay)
    for ours in ("bot", "config", "render"):  # Libraries stay at warnings: below, they quote chat.
        logging.getLogger(ours).setLevel(logging.INFO)
    try:
        yield relay
    finally:
        logging.root.removeHandler(relay)
        relay.finish()


@contextmanager
def console_log() -> Iterator[None]:
    """Also takes over what Python would print by itself, unredacted."""
    log = logging.getLogger(__name__)
    hooks = threading.excepthook, sys.unraisablehook
    threading.excepthook = lambda e: log.error("A thread failed", exc_info=e.exc_value)
    sys.unraisablehook = lambda e: log.error("A clean-up failed", exc_info=e.exc_value)
    logging.captureWarnings(True)
    try:
        line = _Line("%(asctime)s %(levelname)-7s %(message)s", "%H:%M:%S")
        with _logging_to(_Console(), line) as relay:
            relay.addFilter(lambda record: not getattr(record, "file_only", False))
            yield
    finally:
        logging.captureWarnings(False)
        threading.excepthook, sys.unraisablehook = hooks


@contextmanager
def file_log(data_dir: Path) -> Iterator[None]:
    path = data_dir / FILE
    with suppress(OSError):  # The games matter more than their log.
        path.parent.mkdir(exist_ok=True)
    writer = _Rotating(path, "a", MAX_BYTES, OLD_FILES, "utf-8", True, "backslashreplace")
    line = _Line("%(asctime)s %(levelname)-7s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
    with _logging_to(writer, line) as relay:
        relay.addFilter(lambda record: not getattr(record, "window_only", False))
        yield
