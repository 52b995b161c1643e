"""The data folder, which one process has to itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from config.errors import Problem


@contextmanager
def claim(data_dir: Path) -> Iterator[None]:
    lock = FileLock(data_dir / "chatcade.lock", thread_local=False)
    try:
        data_dir.mkdir(parents=True, exist_ok=True)
        lock.acquire(timeout=0)
    except Timeout:
        raise Problem(
            f"Chatcade is already running on the data folder {data_dir}. "
            "Close that copy, or give this one another folder with --data-dir."
        ) from None
    except OSError as error:
        raise Problem(
            f"The data folder {data_dir} can't be used: {error.strerror}. "
            "Choose another with --data-dir."
        ) from None
    try:
        yield
    finally:
        lock.release()
