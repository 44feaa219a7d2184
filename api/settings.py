"""What an operator can set."""

from dataclasses import dataclass, field

from safelex.catalog.policy import Policy
from safelex.i18n import ENGLISH


@dataclass(frozen=True)
class Limits:
    """How much one request, and one worker, may be asked. Lengths count Unicode code points."""

    text: int = 10_000
    candidates: int = 200
    candidate: int = 200
    batch: int = 1_000
    body: int = 5_000_000
    pending: int = 64
    client_timeout: int = 30


@dataclass(frozen=True)
class Settings:
    """The same for every worker. The policy travels as content, so a replacement answers as its elders do."""

    languages: tuple[str, ...]
    default: str | None
    policy: Policy
    limits: Limits
    access_log: bool
    key: str | None = field(repr=False)
    entailment: bool = True
    locale: str = ENGLISH
