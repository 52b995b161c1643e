"""A disk that a test can fill, where the system allows one to be mounted."""

import subprocess

import pytest


class SmallDisk:
    def __init__(self, folder, megabytes):
        folder.mkdir()
        self.folder = folder
        self._megabytes = megabytes
        self.is_real = self._mount("-t", "tmpfs", "-o", f"size={megabytes}m", "tmpfs")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.is_real:
            subprocess.run(["umount", self.folder], check=True)

    def fill(self):
        with pytest.raises(OSError, match="No space left"):
            (self.folder / "filler").write_bytes(bytes((self._megabytes + 1) * 2**20))

    def make_room(self):
        (self.folder / "filler").unlink()

    def make_read_only(self):
        assert self._mount("-o", "remount,ro")

    def _mount(self, *options):
        command = ["mount", *options, self.folder]
        return subprocess.run(command, capture_output=True, check=False).returncode == 0
