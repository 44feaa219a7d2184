"""A package on conda-forge, fetched with retries and a limit on how long the server may be silent."""

import asyncio
import os
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import BinaryIO

from safelex.languages.store import Resource, check_hash, with_retries

# Seconds without a byte after which an attempt is given up.
PATIENCE = 30.0


@dataclass(frozen=True, kw_only=True)
class CondaPackage(Resource):
    """`inside` is the folder of the package that is kept. `SAFELEX_CHANNEL` names a mirror."""

    file: str
    sha256: str
    inside: str

    def fetch(self, scratch: Path) -> Path:
        from rattler import Channel
        from rattler.package_streaming import extract

        channel = Channel(os.environ.get("SAFELEX_CHANNEL") or "conda-forge")
        archive = scratch / self.file
        # rattler raises RuntimeError and classes of its own, which share no base.
        with_retries(partial(_download, f"{channel.base_url}noarch/{self.file}", archive), Exception)
        check_hash(archive, self.sha256)
        extract(archive, scratch / "files")
        return scratch / "files" / self.inside


def _download(address: str, archive: Path) -> None:
    # A thread of its own, because the caller may be inside a running event loop.
    thread = ThreadPoolExecutor(1)
    try:
        with archive.open("wb") as file:
            thread.submit(asyncio.run, _attempt(address, file)).result()
    finally:
        thread.shutdown(wait=False)


async def _attempt(address: str, file: BinaryIO) -> None:
    """Download once. A slow line may take any time, so only silence counts against `PATIENCE`."""
    from rattler import Client
    from rattler.package_streaming import download_to_writer
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TransferSpeedColumn

    console = Console(stderr=True)
    columns = BarColumn(), DownloadColumn(), TransferSpeedColumn()
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal, redirect_stdout=False)
    download = asyncio.create_task(download_to_writer(Client(), address, file))
    size, heard = 0, time.monotonic()
    with bar:
        task = bar.add_task("", total=None)
        while not download.done():
            await asyncio.wait([download], timeout=0.1)
            if file.tell() > size:
                size, heard = file.tell(), time.monotonic()
                bar.update(task, completed=size)
            elif time.monotonic() - heard > PATIENCE:
                raise TimeoutError(f"the server sent nothing for {PATIENCE:g} s")
    download.result()
