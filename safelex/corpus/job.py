"""Answering one batch of lines. The same code runs in this process, in a worker and on a cluster."""

import json
import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pydantic import BaseModel
from pydantic_core import from_json

from safelex.catalog.policy import Policy
from safelex.corpus.reading import MAX_LINE, Line
from safelex.errors import InputError, SafeLexError
from safelex.guards import Guards
from safelex.schema import plain_integer

_UNDECODED = re.compile("[\udc80-\udcff]")
# JSON allows these raw, but a terminal obeys them, or a reader takes them for the end of a line.
_UNSAFE = re.compile("[\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


class Answers(NamedTuple):
    """JSON Lines for a batch, how many they are, and the errors among them."""

    text: str
    lines: int
    errors: list[str]


@dataclass(frozen=True)
class Job:
    """What to do with every line. It carries the policy's content, so a worker needs no file."""

    task: Literal["check", "judge", "compare"]
    lang: str | None
    policy: Policy

    def __call__(self, lines: list[Line]) -> Answers:
        requests = [_parse(line.text) for line in lines]
        answers = iter(self._answer([request for request in requests if not isinstance(request, InputError)]))
        written, errors = [], []
        for line, request in zip(lines, requests, strict=True):
            answer = request if isinstance(request, InputError) else next(answers)
            if isinstance(answer, BaseModel):
                written.append(answer.model_dump_json())
                continue
            name = plain_integer(request.get("id")) if isinstance(request, dict) else None
            failure = {"line": line.number, "id": name if isinstance(name, str | int) else None, "error": str(answer)}
            written.append(json.dumps(failure, ensure_ascii=False))
            errors.append(f"{line.number}: {answer}")
        text = _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", "\n".join(written))
        return Answers(text + "\n", len(lines), errors)

    def _answer(self, requests: list[object]) -> list[BaseModel | InputError]:
        guards = Guards(self.lang, self.policy)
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
