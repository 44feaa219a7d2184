"""`safelex serve`."""

import os
from typing import Annotated, Any

import typer

from safelex.api.settings import Limits, Settings
from safelex.catalog.policy import as_policy
from safelex.cli.common import Lang, PolicyFile
from safelex.errors import InputError
from safelex.i18n import ENGLISH, get_locale
from safelex.languages import LANGUAGES, get_language
from safelex.schema import MAX_CANDIDATE, MAX_CANDIDATES, MAX_TEXT


def _limit(description: str, most: int | None = None) -> Any:
    return typer.Option(min=1, max=most, metavar="N", help=description, rich_help_panel="Limits")


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 picks a free port.")] = 8000,
    workers: Annotated[int, typer.Option(min=1, metavar="N", help="Processes, each with its own models.")] = 1,
    lang: Lang = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="ca|es|it", help="Load and serve only this language. Can be repeated.")
    ] = None,
    policy: PolicyFile = None,
    locale: Annotated[
        str, typer.Option(metavar="en|ca|es|it", help='The language of the messages, for requests without "locale".')
    ] = ENGLISH,
    entailment: Annotated[
        bool, typer.Option(help="Compare with the entailment model (1 GB a worker), or by rules alone.")
    ] = True,
    allow_no_key: Annotated[
        bool, typer.Option("--allow-no-key", help="Listen beyond loopback although SAFELEX_API_KEY is not set.")
    ] = False,
    access_log: Annotated[
        bool, typer.Option("--access-log", help="Log each request's route, status and time.")
    ] = False,
    max_text: Annotated[int, _limit("Characters in a sentence, an original or a rewrite.", MAX_TEXT)] = Limits.text,
    max_candidates: Annotated[int, _limit("Candidates in a request.", MAX_CANDIDATES)] = Limits.candidates,
    max_candidate: Annotated[int, _limit("Characters in a candidate or a target.", MAX_CANDIDATE)] = Limits.candidate,
    max_batch: Annotated[int, _limit("Items in a batch.")] = Limits.batch,
    max_body: Annotated[int, _limit("Bytes in a body.")] = Limits.body,
    max_pending: Annotated[int, _limit("Requests that a worker holds before it answers 503.")] = Limits.pending,
    client_timeout: Annotated[int, _limit("Seconds to wait for a slow client.")] = Limits.client_timeout,
) -> None:
    """Serve the guard over HTTP, with a page to try it. SAFELEX_API_KEY turns on bearer authentication."""
    from safelex.api.server import run

    languages = tuple(dict.fromkeys(get_language(name).code for name in only or LANGUAGES))
    default = None if lang is None else get_language(lang).code
    if default is not None and default not in languages:
        raise InputError(f'--lang is "{default}", which --only leaves out')
    limits = Limits(
        text=max_text,
        candidates=max_candidates,
        candidate=max_candidate,
        batch=max_batch,
        body=max_body,
        pending=max_pending,
        client_timeout=client_timeout,
    )
    settings = Settings(
        languages, default, as_policy(policy), limits, access_log, _key(), entailment, get_locale(locale)
    )
    run(settings, host, port, workers, allow_no_key=allow_no_key)


def _key() -> str | None:
    if "SAFELEX_API_KEY" not in os.environ:
        return None
    # A key read from a secrets file often ends in a line break.
    key = os.environ["SAFELEX_API_KEY"].strip()
    if not key:
        # Most often a secret that was meant to be filled in, and was not.
        raise InputError("SAFELEX_API_KEY is set but empty. Give it a key, or unset it to serve without one")
    if not (key.isascii() and key.isprintable()):
        raise InputError("SAFELEX_API_KEY may hold only printable ASCII, because it travels in a header")
    return key
