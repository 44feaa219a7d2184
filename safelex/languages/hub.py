"""A model's files on the Hugging Face Hub, at a pinned revision."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from safelex.languages.store import Resource, check_hash


@dataclass(frozen=True, kw_only=True)
class HubModel(Resource):
    """`files` are pairs of a name and its hash. The hub's client retries, times out, and obeys `HF_ENDPOINT`."""

    repository: str
    revision: str
    files: tuple[tuple[str, str], ...]

    def fetch(self, scratch: Path) -> Path:
        from huggingface_hub import hf_hub_download

        folder = scratch / "files"
        for name, expected in self.files:
            # Not through the hub's own cache, where a damaged copy would be found again at every attempt to mend it.
            hf_hub_download(self.repository, name, revision=self.revision, local_dir=folder, cache_dir=scratch)
            check_hash(folder / name, expected)
        shutil.rmtree(folder / ".cache", ignore_errors=True)
        return folder
