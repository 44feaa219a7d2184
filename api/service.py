"""One worker's guards, and the threads on which they run."""

import gc
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from concurrent.futures import CancelledError
from functools import partial
from typing import TypeVar

from safelex import CompareRequest, Comparison, Guard, InputError, Request, Result
from safelex.generators import Vectors
from safelex.guards import Guards
from safelex.languages import get_language
from safelex.rewrites.entailment import get_entailment
from safelex.schema import validated

from .examples import examples
from .failures import FAILED, log_failure
from .lane import Lane
from .metrics import Metrics
from .settings import Settings
from .shapes import ItemError, Shapes, SuggestRequest, id_of

Asked = TypeVar("Asked", Request, CompareRequest)
Item = tuple[int, Request | ItemError]

# A batch gives way to other requests after this much work, counted in characters: about a tenth of a second.
_TURN = 6_000
_CANDIDATE_WORK = 30


class Service:
    """Words and rewrites have a lane each: a word takes milliseconds, and must not wait behind a rewrite's seconds."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.shapes = Shapes(settings.limits)
        self.metrics = Metrics()
        self._guards = Guards(settings.default, settings.policy, locale=settings.locale, entailment=settings.entailment)
        self._words, self._rewrites = Lane(), Lane()

    def load(self) -> None:
        """Load all that a request can need, by answering the examples."""
        # First, so that what it needs only while it loads is free again for the languages.
        if self.settings.entailment:
            get_entailment()
        for lang in self.settings.languages:
            guard = self._guards.get(lang)
            guard.warm_up()
            for _, example in examples("words", lang):
                guard.check(example["sentence"], example["target"], example["candidates"])
                Vectors(lang)(example["sentence"], example["target"])
            for _, example in examples("rewrites", lang):
                guard.compare_request(example)
        # Otherwise every full collection would walk the dictionaries, and stall a request.
        gc.collect()
        gc.freeze()

    async def sanitize(self, body: object, repair: bool) -> Result:
        """The result for one request."""
        request = validated(self.shapes.request, body)
        guard = self._guard(request.lang)
        result = await self._words.run(lambda: next(guard.check_many([request], repair=repair)))
        self.metrics.count_verdicts(result)
        return result

    async def compare(self, body: object) -> Comparison:
        """The comparison for one rewrite."""
        request: CompareRequest = validated(self.shapes.compare, body)
        self._guard(request.lang)
        return await self._rewrites.run(partial(self._compare, request))

    async def suggest(self, body: object) -> Result:
        """The result for the generator's own candidates, so that none leaves without its verdict."""
        asked: SuggestRequest = validated(self.shapes.suggest, body)
        generator = Vectors(self._guard(asked.lang).lang)
        count = min(asked.count, self.settings.limits.candidates)
        words = await self._words.run(lambda: generator(asked.sentence, asked.target, start=asked.start, count=count))
        candidates = [word for word in words if len(word) <= self.settings.limits.candidate]
        return await self.sanitize(asked.model_dump() | {"candidates": candidates}, repair=True)

    def sanitize_batch(self, bodies: Sequence[object], repair: bool) -> AsyncIterator[bytes]:
        """The JSON of `BatchResults`, in pieces: each candidate repeats its sentence, so the whole can be huge."""
        items = [(index, self._item(self.shapes.request, index, body)) for index, body in enumerate(bodies)]
        return _stream(self._words, (partial(self._answer_turn, turn, repair) for turn in _turns(items)))

    def compare_batch(self, bodies: Sequence[object]) -> AsyncIterator[bytes]:
        """The JSON of `BatchComparisons`, in pieces. Other requests get a turn after each item."""
        return _stream(self._rewrites, (partial(self._compare_item, *item) for item in enumerate(bodies)))

    def signature(self, lang: str) -> str:
        """What the answers in a language depend on."""
        return self._guard(lang).signature

    def _guard(self, lang: str | None) -> Guard:
        if lang is not None and (code := get_language(lang).code) not in self.settings.languages:
            raise InputError(f'this service does not serve "{code}"; it serves {", ".join(self.settings.languages)}')
        return self._guards.get(lang)

    def _item(self, shape: type[Asked], index: int, body: object) -> Asked | ItemError:
        try:
            request = validated(shape, body)
            self._guard(request.lang)
        except InputError as error:
            return ItemError(index=index, id=id_of(body), error=str(error))
        return request

    def _answer_turn(self, turn: list[Item], repair: bool) -> bytes:
        answers = self._check({index: item for index, item in turn if isinstance(item, Request)}, repair)
        for answer in answers.values():
            if isinstance(answer, Result):
                self.metrics.count_verdicts(answer)
        return ",".join(answers.get(index, item).model_dump_json() for index, item in turn).encode()

    def _check(self, requests: dict[int, Request], repair: bool) -> dict[int, Result | ItemError]:
        try:
            answers: Sequence[Result | str | InputError] = self._guards.check_each(requests.values(), repair=repair)
        except Exception as error:
            if len(requests) > 1:
                # Asked one by one, only the item that broke the guard is lost.
                return {index: self._check({index: request}, repair)[index] for index, request in requests.items()}
            log_failure(error)
            answers = [FAILED] * len(requests)
        return {
            index: answer if isinstance(answer, Result) else ItemError(index=index, id=request.id, error=str(answer))
            for (index, request), answer in zip(requests.items(), answers, strict=True)
        }

    def _compare(self, request: CompareRequest) -> Comparison:
        comparison = self._guard(request.lang).compare_request(request, progress=self._rewrites.stop_if_unwanted)
        self.metrics.count_verdicts(comparison)
        return comparison

    def _compare_item(self, index: int, body: object) -> bytes:
        item = self._item(self.shapes.compare, index, body)
        try:
            answer = item if isinstance(item, ItemError) else self._compare(item)
        except CancelledError:
            raise
        except InputError as error:
            answer = ItemError(index=index, id=item.id, error=str(error))
        except Exception as error:
            log_failure(error)
            answer = ItemError(index=index, id=item.id, error=FAILED)
        return answer.model_dump_json().encode()


async def _stream(lane: Lane, turns: Iterable[Callable[[], bytes]]) -> AsyncIterator[bytes]:
    yield b'{"results":['
    separator = b""
    for turn in turns:
        yield separator + await lane.run(turn)
        separator = b","
    yield b"]}"


def _turns(items: list[Item]) -> Iterator[list[Item]]:
    turn: list[Item] = []
    work = 0
    for index, item in items:
        turn.append((index, item))
        if isinstance(item, Request):
            work += len(item.sentence) + _CANDIDATE_WORK * (len(item.candidates) + 1)
        if work >= _TURN:
            yield turn
            turn, work = [], 0
    if turn:
        yield turn
