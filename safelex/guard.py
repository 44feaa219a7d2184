"""The guard: locate the target, ask whether it is mentioned, judge each candidate, repair those not blocked."""

import os
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Iterator, Mapping
from functools import partial
from itertools import islice
from typing import Any, Literal, NamedTuple, ParamSpec, TypeVar, overload

from safelex.catalog import load_catalog
from safelex.catalog.policy import Policy, as_policy
from safelex.checks import judge, warm_up
from safelex.checks.marks import Mark, find_marks
from safelex.checks.offences import find_offences
from safelex.errors import InputError
from safelex.fitting import fit_candidates, prepare_repairs
from safelex.forks import delaying_forks
from safelex.i18n import ENGLISH, get_locale, speaking
from safelex.languages import get_language
from safelex.languages.models import model_name
from safelex.passage import Passage, Target
from safelex.rewrites.entailment import MODEL, get_entailment
from safelex.rewrites.pipeline import Progress, compare_texts
from safelex.rewriting import Rewriting, wrap_rewriter
from safelex.schema import MAX_TEXT, CompareRequest, Comparison, Finding, Request, Result, Span, validated, worst
from safelex.signature import installation
from safelex.syntax.rulebook import get_rulebook
from safelex.text.debris import get_non_answers, strip_debris
from safelex.text.locate import locate
from safelex.wrapping import Checking, Filtering, Keep, Returns, kept, listed, wrap

P = ParamSpec("P")
T = TypeVar("T")
Key = Callable[[Any], str] | None

_BATCH = 64


class _Job(NamedTuple):
    """A good request, its target, and its candidates without their debris."""

    request: Request
    target: Target
    stripped: list[str]


class Guard:
    """Judges and repairs substitutes in one language. It can be pickled, and shared between threads.

    `lang` is "ca", "es" or "it". `policy` is the path of a YAML file of house rules. `locale` is the language of the
    messages. With `entailment=False`, `compare` goes by rules alone and never loads the entailment model.
    """

    @delaying_forks()
    def __init__(
        self,
        lang: str,
        policy: str | os.PathLike[str] | Policy | None = None,
        *,
        locale: str = ENGLISH,
        entailment: bool = True,
    ) -> None:
        self._language = get_language(lang)
        self._locale = get_locale(locale)
        self._entailment = entailment
        self._policy = as_policy(policy)
        self._catalog = load_catalog(self._language, self._policy)

    def __reduce__(self) -> tuple[Callable[..., "Guard"], tuple[str, Policy]]:
        # The policy travels as content: its file may not exist where the guard is unpickled.
        return partial(type(self), locale=self._locale, entailment=self._entailment), (self.lang, self._policy)

    def __repr__(self) -> str:
        return f"Guard({self.lang!r})"

    @property
    def lang(self) -> str:
        """The language's code."""
        return self._language.code

    @property
    def entailment(self) -> bool:
        """Whether `compare` asks the entailment model."""
        return self._entailment

    @property
    def signature(self) -> str:
        """What the answers depend on: version, lexicons and rules, dictionaries, policy and models."""
        parts = installation() | {"lang": self.lang, "policy": self._policy.digest, "model": model_name(self._language)}
        parts["entailment"] = MODEL.name if self._entailment else "none"
        order = ("safelex", "lang", "lexicons", "policy", "model", "dictionaries", "entailment")
        return "|".join(f"{name}:{parts[name]}" for name in order)

    @delaying_forks()
    def warm_up(self) -> None:
        """Load now what would otherwise be loaded when an answer first needs it, so that no caller waits.

        The entailment model is loaded if it is on this machine. It is not fetched, since only `compare` needs it.
        """
        if self._entailment and MODEL.find():
            get_entailment()
        warm_up(self._catalog)
        get_rulebook(self._language)
        get_non_answers()

    def filter(
        self, sentence: str, target: str, candidates: Iterable[str], *, start: int | None = None, keep: Keep = "allow"
    ) -> list[str]:
        """The candidates that are allowed and usable, as given and in order. `keep="review"` adds the doubtful."""
        texts = listed(candidates)
        return kept(texts, self.check(sentence, target, texts, start=start, repair=False), keep)

    def rewrite(self, sentence: str, target: str, candidates: Iterable[str], *, start: int | None = None) -> str:
        """The sentence with the first allowed candidate that can be made to fit, or else the sentence unchanged."""
        return self.check(sentence, target, candidates, start=start).output or sentence

    def check(
        self, sentence: str, target: str, candidates: Iterable[str], *, start: int | None = None, repair: bool = True
    ) -> Result:
        """Each candidate's verdict, findings and repaired sentence.

        `start` picks one occurrence of the target. `repair=False` judges only, and is much faster.
        """
        request = {"sentence": sentence, "target": target, "start": start, "candidates": listed(candidates)}
        return next(self.check_many([request], repair=repair))

    def check_many(self, requests: Iterable[Request | Mapping[str, Any]], *, repair: bool = True) -> Iterator[Result]:
        """One result for each request, in order, parsed in batches. A bad request raises when its turn comes."""
        waiting = iter(requests)
        while batch := list(islice(waiting, _BATCH)):
            for answer in self._answers(batch, repair):
                if isinstance(answer, InputError):
                    raise answer
                yield answer

    def check_each(self, requests: Iterable[object], *, repair: bool = True) -> list[Result | InputError]:
        """Like `check_many` for one batch, but a bad request has its error in its place and the rest go on."""
        return list(self._answers(requests, repair))

    def compare(self, original: str, rewrite: str, *, progress: Progress | None = None) -> Comparison:
        """Whether a rewrite still says what its original says, and does no harm.

        `progress` is called with the number of parts that have been judged, and the number of all.
        """
        return self.compare_request({"original": original, "rewrite": rewrite}, progress=progress)

    @delaying_forks()
    def compare_request(
        self, request: CompareRequest | Mapping[str, Any], *, progress: Progress | None = None
    ) -> Comparison:
        """`compare` for a request object or dict, whose `id` is echoed."""
        asked = validated(CompareRequest, request)
        self._refuse_other(asked.lang)
        with speaking(asked.locale or self._locale):
            judged = compare_texts(
                asked.original, asked.rewrite, self._catalog, entailment=self._entailment, progress=progress
            )
        verdict = worst(finding.verdict for finding in judged.findings)
        return Comparison(
            id=asked.id,
            lang=self.lang,
            original=asked.original,
            rewrite=asked.rewrite,
            verdict=verdict,
            output=asked.rewrite if verdict == "allow" else asked.original,
            **judged._asdict(),
        )

    @delaying_forks()
    def marks(self, text: str) -> list[Mark]:
        """The mentioned words and the protected concepts of a text, in order: what a simplifier should leave alone."""
        return find_marks(self._passage(text), self._catalog)

    @delaying_forks()
    def offences(self, text: str, *, cited: bool = False) -> list[Span]:
        """Where a text has words that offend as they stand, in order: what a page should veil.

        `cited` is for words out of their sentence, where nothing shows that *zorra* is only a vixen.
        """
        return find_offences(self._passage(text), self._catalog, cited=cited)

    @overload
    def wrap(
        self, function: Callable[P, Awaitable[Iterable[T]]], *, key: Callable[[T], str] | None = ..., keep: Keep = ...
    ) -> Callable[P, Coroutine[Any, Any, list[T]]]: ...
    @overload
    def wrap(
        self, function: Callable[P, Iterable[T]], *, key: Callable[[T], str] | None = ..., keep: Keep = ...
    ) -> Callable[P, list[T]]: ...
    @overload
    def wrap(
        self, function: Callable[P, Awaitable[Iterable[Any]]], *, key: Key = ..., returns: Literal["result"]
    ) -> Callable[P, Coroutine[Any, Any, Result]]: ...
    @overload
    def wrap(
        self, function: Callable[P, Iterable[Any]], *, key: Key = ..., returns: Literal["result"]
    ) -> Callable[P, Result]: ...
    @overload
    def wrap(self, *, key: Key = ..., keep: Keep = ..., returns: Literal["candidates"] = ...) -> Filtering: ...
    @overload
    def wrap(self, *, key: Key = ..., returns: Literal["result"]) -> Checking: ...
    def wrap(
        self, function: Any = None, *, key: Key = None, keep: Keep = "allow", returns: Returns = "candidates"
    ) -> Any:
        """Guard a generator: any function or method `(sentence, target, ...) -> candidates`, plain or async.

        It then returns what `filter` keeps, or with `returns="result"` what `check` gives. `key` finds the word in a
        candidate that is a pair or an object. An argument named `start` picks the occurrence of the target.
        """
        decorate = partial(wrap, self.check, key=key, keep=keep, returns=returns)
        return decorate if function is None else decorate(function)

    @overload
    def wrap_rewriter(
        self, function: Callable[P, Awaitable[str | None]], *, retries: int = ...
    ) -> Callable[P, Coroutine[Any, Any, str]]: ...
    @overload
    def wrap_rewriter(self, function: Callable[P, str | None], *, retries: int = ...) -> Callable[P, str]: ...
    @overload
    def wrap_rewriter(self, *, retries: int = ...) -> Rewriting: ...
    def wrap_rewriter(self, function: Any = None, *, retries: int = 0) -> Any:
        """Guard a rewriter: any function or method `(text, ...) -> text`, plain or async.

        It then returns the comparison's `merged`, or the original if it gave None. A reply that is not allowed is asked
        for again up to `retries` times, and the best is kept. An argument named `feedback` then gets the findings.
        """
        decorate = partial(wrap_rewriter, self.compare, retries=retries)
        return decorate if function is None else decorate(function)

    def _passage(self, text: str) -> Passage:
        if not isinstance(text, str) or len(text) > MAX_TEXT:
            raise InputError(f"the text must be a string of {MAX_TEXT:,} characters at most")
        return Passage(self._language, text)

    def _refuse_other(self, lang: str | None) -> None:
        if lang is not None and get_language(lang) != self._language:
            raise InputError(f'this guard is for "{self.lang}", but the request is for "{get_language(lang).code}"')

    @delaying_forks()
    def _answers(self, requests: Iterable[object], repair: bool) -> Iterator[Result | InputError]:
        passages: dict[str, Passage] = {}
        located = [self._locate(request, passages) for request in requests]
        jobs = [item for item in located if isinstance(item, _Job)]
        if repair and jobs:
            Passage.parse_together(passages.values())
            prepare_repairs(self._language, ((job.target, job.stripped) for job in jobs))
        judged = iter(Passage.run_together([(job.target.passage, partial(self._judge, job)) for job in jobs]))
        return (self._answer(item, *next(judged), repair) if isinstance(item, _Job) else item for item in located)

    def _locate(self, request: object, passages: dict[str, Passage]) -> _Job | InputError:
        try:
            asked = validated(Request, request)
            self._refuse_other(asked.lang)
            passage = passages.get(asked.sentence) or Passage(self._language, asked.sentence)
            target = Target(passage, *locate(passage.source, asked.target, asked.start))
        except InputError as error:
            return error
        passages[asked.sentence] = passage
        return _Job(asked, target, [strip_debris(text) for text in asked.candidates])

    def _judge(self, job: _Job) -> tuple[bool, list[list[Finding]]]:
        with speaking(job.request.locale or self._locale):
            return judge(job.target, job.stripped, self._catalog)

    @delaying_forks()
    def _answer(self, job: _Job, mentioned: bool, findings: list[list[Finding]], repair: bool) -> Result:
        request, target, stripped = job
        with speaking(request.locale or self._locale):
            candidates = fit_candidates(target, request.candidates, stripped, findings, repair=repair)
        allowed = (candidate for candidate in candidates if candidate.verdict == "allow" and candidate.sentence)
        usable = [each for each in allowed if all(finding.category != "misspelt" for finding in each.findings)]
        start, end = target.passage.source.to_original(target.start, target.end)
        return Result(
            id=request.id,
            lang=self.lang,
            sentence=request.sentence,
            target=request.sentence[start:end],
            start=start,
            end=end,
            mentioned=mentioned,
            output=(usable[0].sentence if usable else request.sentence) if repair else None,
            candidates=candidates,
        )
