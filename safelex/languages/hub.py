"""A model's files on the Hugging Face Hub, at a pinned revision."""

import shutil
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from safelex.languages.store import Resource, check_hash, with_retries


@dataclass(frozen=True, kw_only=True)
class HubModel(Resource):
    """`files` are pairs of a name and its hash. The hub's client times out, resumes, and obeys `HF_ENDPOINT`."""

    repository: str
    revision: str
    files: tuple[tuple[str, str], ...]

    def fetch(self, scratch: Path) -> Path:
        from huggingface_hub import hf_hub_download
        from huggingface_hub.errors import HfHubHTTPError

        folder = scratch / "files"
        # Not through the hub's own cache, where a damaged copy would be found again at every attempt to mend it.
        download = partial(
            hf_hub_download, self.repository, revision=self.revision, local_dir=folder, cache_dir=scratch
        )
        for name, expected in self.files:
            # The client tries again after a broken connection, but not after a 503.
            with_retries(partial(download, name), HfHubHTTPError)
            check_hash(folder / name, expected)
        shutil.rmtree(folder / ".cache", ignore_errors=True)
        return folder
