"""The source of 0.1.0, for benchmarks that run it side by side with today's."""

import io
import subprocess
import tarfile
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

COMMIT = "8206e179ba23dd6209bc58739b2cf73860fa8c0d"


@contextmanager
def first_release():
    """A folder in which `python -c` and `python -m` import that version."""
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=Path(__file__).parents[2])
    with TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        yield Path(folder)
