"""Answering one batch of lines. The same code runs in this process, in a worker and on a cluster."""

import json
import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pydantic_core import from_json

from safelex.catalog.policy import Policy
from safelex.corpus.reading import MAX_LINE, Line
from safelex.errors import InputError, SafeLexError
from safelex.guards import Guards
from safelex.i18n import ENGLISH
from safelex.schema import Comparison, Result, Verdict, plain_integer, worst

_UNDECODED = re.compile("[\udc80-\udcff]")
# JSON allows these raw, but a terminal obeys them, or a reader takes them for the end of a line.
_UNSAFE = re.compile("[\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


class Answers(NamedTuple):
    """JSON Lines for a batch, how many they are, the errors among them, and the gravest verdict."""

    text: str
    lines: int
    errors: list[str]
    verdict: Verdict


@dataclass(frozen=True)
class Job:
    """What to do with every line. It carries the policy's content, so a worker needs no file."""

    task: Literal["check", "judge", "compare"]
    lang: str | None
    policy: Policy
    locale: str = ENGLISH
    entailment: bool = True

    def __call__(self, lines: list[Line]) -> Answers:
        requests = [InputError(line.problem) if line.problem else _parse(line.text) for line in lines]
        answers = iter(self._answer([request for request in requests if not isinstance(request, InputError)]))
        written, errors = [], []
        verdicts: list[Verdict] = []
        for line, request in zip(lines, requests, strict=True):
            answer = request if isinstance(request, InputError) else next(answers)
            if not isinstance(answer, InputError):
                verdicts += (
                    [one.verdict for one in answer.candidates] if isinstance(answer, Result) else [answer.verdict]
                )
                written.append(answer.model_dump_json())
                continue
            name = plain_integer(request.get("id")) if isinstance(request, dict) else None
            failure = {"line": line.number, "id": name if isinstance(name, str | int) else None, "error": str(answer)}
            written.append(json.dumps(failure, ensure_ascii=False))
            errors.append(f"{line.number}: {answer}")
        return Answers(safe_json("\n".join(written)) + "\n", len(lines), errors, worst(verdicts))

    def _answer(self, requests: list[object]) -> list[Result | Comparison | InputError]:
        guards = Guards(self.lang, self.policy, locale=self.locale, entailment=self.entailment)
        try:
            if self.task == "compare":
                return [*guards.compare_each(requests)]
            return [*guards.check_each(requests, repair=self.task == "check")]
        except SafeLexError:
            raise
        except Exception as error:
            # A fault of ours on one line must neither let its candidates through nor end a long run.
            if len(requests) == 1:
                return [InputError(f"SafeLex failed on this line ({error!r}); please report it")]
            return [answer for request in requests for answer in self._answer([request])]


def safe_json(text: str) -> str:
    """The same JSON, with the characters escaped that would not stay text in a terminal."""
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _parse(text: str) -> object:
    if len(text) > MAX_LINE:
        return InputError(f"the line is longer than {MAX_LINE:,} characters")
    if _UNDECODED.search(text):
        return InputError("the line is not UTF-8; save the file as UTF-8")
    try:
        request = from_json(text.removeprefix("\ufeff"))
    except ValueError as error:
        return InputError(f"not valid JSON: {str(error).replace('line 1 ', '')}")
    return request if isinstance(request, dict) else InputError("each line must be one JSON object")
