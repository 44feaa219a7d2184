"""SafeLex stands between a text simplifier and its readers, in Catalan, Spanish and Italian."""

from safelex.checks.marks import Mark
from safelex.errors import InputError, ModelError, SafeLexError
from safelex.guard import Guard
from safelex.schema import (
    Candidate,
    CompareRequest,
    Comparison,
    Edit,
    Fact,
    Finding,
    Request,
    Result,
    RewriteFinding,
    Segment,
)

__all__ = [
    "Candidate",
    "CompareRequest",
    "Comparison",
    "Edit",
    "Fact",
    "Finding",
    "Guard",
    "InputError",
    "Mark",
    "ModelError",
    "Request",
    "Result",
    "RewriteFinding",
    "SafeLexError",
    "Segment",
]
