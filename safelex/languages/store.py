"""The user's cache of fetched models: each is a folder that appears whole or not at all."""

import hashlib
import json
import os
import shutil
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from safelex.errors import ModelError

# The hashes of a folder's files, taken when they came out of a download whose own hash was right.
_MANIFEST = "sha256.json"
# Seconds to wait before each attempt at a download.
PAUSES = (0.0, 1.0, 3.0, 9.0)


def cache_folder() -> Path:
    """Where fetched models are kept: `SAFELEX_HOME`, or the user's cache."""
    home = os.environ.get("SAFELEX_HOME")
    return (Path(home).expanduser() if home else user_cache_path("safelex")) / "models"


def sha256(path: Path) -> str:
    """A file's hash, in hexadecimal."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@dataclass(frozen=True, kw_only=True)
class Resource(ABC):
    """Something that is fetched on first use. `name` is its folder's, and `argument` is `safelex models install`'s."""

    name: str
    title: str
    licence: str
    argument: str
    # What else a user can do who cannot fetch it, as a sentence.
    alternative: str = ""

    @abstractmethod
    def fetch(self, scratch: Path) -> Path:
        """Download into an empty folder, check the hashes, and return the folder to keep."""

    @property
    def folder(self) -> Path:
        """Its place in the cache, whether or not it is there."""
        return cache_folder() / self.name

    def find(self) -> Path | None:
        """Its folder, if it is there."""
        return self.folder if self.folder.is_dir() else None

    def ensure(self) -> Path:
        """Its folder, fetched first if need be."""
        if not self.find():
            self._install(replacing=False)
        return self.folder

    def mend(self) -> None:
        """Fetch it again. What is there stays until the new copy is whole."""
        self._install(replacing=True)

    def is_intact(self) -> bool | None:
        """Whether its files are still those that were fetched; None if the folder has no record of them."""
        manifest = self.folder / _MANIFEST
        if not manifest.exists():
            return None
        try:
            return all(sha256(self.folder / name) == kept for name, kept in json.loads(manifest.read_bytes()).items())
        except (OSError, ValueError):
            return False

    def damage(self, cause: object) -> ModelError:
        """The error for a copy that cannot be loaded."""
        return ModelError(
            f"the {self.title} in {self.folder} is damaged ({cause}); "
            f"run `safelex models install {self.argument}` to fetch it again"
        )

    def _install(self, *, replacing: bool) -> None:
        from filelock import FileLock

        scratch = Path(f"{self.folder}.partial")
        try:
            scratch.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{self.folder}.lock"):
                if replacing or not self.find():
                    shutil.rmtree(scratch, ignore_errors=True)
                    scratch.mkdir()
                    try:
                        self._keep(self._fetch_or_explain(scratch))
                    finally:
                        shutil.rmtree(scratch, ignore_errors=True)
        except OSError as error:
            raise ModelError(
                f"cannot keep the {self.title} in {scratch.parent}: {error}. "
                f"Set SAFELEX_HOME to a folder that can be written. {self.alternative}".strip()
            ) from None

    def _fetch_or_explain(self, scratch: Path) -> Path:
        print(f"Fetching the {self.title} {self.name}, once. Its licence: {self.licence}.", file=sys.stderr)
        try:
            return self.fetch(scratch)
        except Exception as error:  # The HTTP clients, archives and disks share no narrower class.
            cause = str(error).strip().partition("\n")[0]
            raise ModelError(
                f"the {self.title} could not be fetched ({cause}). "
                f"Run `safelex models install {self.argument}` with a network, or run it on another machine and copy "
                f"its folder {self.name} into {cache_folder()}. {self.alternative}".strip()
            ) from None

    def _keep(self, fetched: Path) -> None:
        files = sorted(path for path in fetched.rglob("*") if path.is_file())
        hashes = {path.relative_to(fetched).as_posix(): sha256(path) for path in files}
        (fetched / _MANIFEST).write_text(json.dumps(hashes, indent=1), encoding="utf-8")
        shutil.rmtree(self.folder, ignore_errors=True)
        fetched.rename(self.folder)


def with_retries(download: Callable[[], object], failure: type[Exception]) -> None:
    """Download, and try again a few times after this kind of failure."""
    for attempt, pause in enumerate(PAUSES, 1):
        time.sleep(pause)
        try:
            download()
            return
        except failure as error:
            if attempt == len(PAUSES):
                raise ConnectionError(f"after {attempt} attempts: {error}") from None


def check_hash(path: Path, expected: str) -> None:
    """Refuse a download that is not the file that SafeLex was tested with."""
    if sha256(path) != expected:
        raise ValueError(f"{path.name} does not match its checksum and was discarded")
