"""Runs until Ctrl-C or SIGTERM, then winds down in order and promptly."""

import asyncio
import os
import signal
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress

_STRAGGLERS = 0.3  # Seconds for libraries' leftover tasks, once all is saved.
_LAST_THREADS = 0.5  # And then for their threads, such as a name look-up that hangs.


def run_until_stopped(
    work: Coroutine[object, object, None], told: threading.Event | None = None
) -> None:
    """A signal cancels `work` once. More of them are ignored: they would cut a payment short.

    With `told`, setting that does so in their place, and this may run on any thread.
    """
    loop = asyncio.new_event_loop()
    task = loop.create_task(work)
    stopped = False

    def stop() -> None:
        nonlocal stopped
        if not stopped:
            stopped = task.cancel()

    _when_told(loop, stop, told)
    status = 1
    try:
        with suppress(asyncio.CancelledError):
            loop.run_until_complete(task)
        status = 0
    finally:
        # Not `asyncio.run`, which waits without limit for whatever refuses to end.
        if left := asyncio.all_tasks(loop):
            for straggler in left:
                straggler.cancel()
            loop.run_until_complete(asyncio.wait(left, timeout=_STRAGGLERS))
        loop.close()
        if stopped and not told:  # Whoever told it may still have a failure to show.
            for number in _signals():
                signal.signal(number, signal.SIG_IGN)
            last_resort = threading.Timer(_LAST_THREADS, os._exit, [status])
            last_resort.daemon = True
            last_resort.start()


def _signals() -> list[signal.Signals]:
    # These two say that the window was closed, which nohup ignores on purpose.
    closing = filter(None, (getattr(signal, name, None) for name in ("SIGHUP", "SIGBREAK")))
    heeded = [number for number in closing if signal.getsignal(number) != signal.SIG_IGN]
    return [signal.SIGINT, signal.SIGTERM, *heeded]


def _when_told(
    loop: asyncio.AbstractEventLoop, stop: Callable[[], None], told: threading.Event | None
) -> None:
    def from_outside(*_: object) -> None:
        with suppress(RuntimeError):  # The loop is closed.
            loop.call_soon_threadsafe(stop)

    if told:
        threading.Thread(target=lambda: from_outside(told.wait()), daemon=True).start()
    else:
        for number in _signals():
            try:
                loop.add_signal_handler(number, stop)
            except NotImplementedError:  # Windows.
                signal.signal(number, from_outside)
