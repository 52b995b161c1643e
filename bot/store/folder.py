"""The data folder, which one process has to itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from config.errors import Problem
from config.model import MAIN

DATABASE = "chatcade.db"
DEMO = "demo"  # In the data folder: a data folder of the demo's own.


class AlreadyRunning(Problem):
    """Another process has the folder."""


def loader_path(data_dir: Path, community: str, source: str = "overlay") -> Path:
    return data_dir / (f"{source}.html" if community == MAIN else f"{source}-{community}.html")


@contextmanager
def claim(data_dir: Path) -> Iterator[None]:
    lock = FileLock(data_dir / "chatcade.lock", thread_local=False)
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire(timeout=0)
    except Timeout:
        raise AlreadyRunning(
            f"Chatcade is already running on the data folder {data_dir}. "
            "Close that copy, or give this one another folder with --data-dir."
        ) from None
    except FileExistsError:
        raise Problem(f"{data_dir} is a file. Give --data-dir a folder.") from None
    except OSError as error:
        raise Problem(
            f"The data folder {data_dir} can't be used: {error.strerror}. "
            "Choose another with --data-dir."
        ) from None
    try:
        yield
    finally:
        lock.release()


def is_claimed(data_dir: Path) -> bool:
    """Whether Chatcade is running on the folder."""
    try:
        with claim(data_dir):
            return False
    except AlreadyRunning:
        return True
