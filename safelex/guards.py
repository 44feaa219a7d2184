"""Answering requests in any mix of languages, as the command and the service must."""

import os
from collections import defaultdict
from collections.abc import Iterable

from safelex.catalog.policy import Policy, as_policy
from safelex.errors import InputError
from safelex.guard import Guard
from safelex.i18n import ENGLISH, get_locale
from safelex.languages import get_language
from safelex.schema import CompareRequest, Comparison, Request, Result, validated


class Guards:
    """One guard a language, made when it is first needed. `lang` is the default for requests that name none."""

    def __init__(
        self,
        lang: str | None = None,
        policy: str | os.PathLike[str] | Policy | None = None,
        *,
        locale: str = ENGLISH,
        entailment: bool = True,
    ) -> None:
        self.default = None if lang is None else get_language(lang).code
        self.policy = as_policy(policy)
        self.locale = get_locale(locale)
        self.entailment = entailment
        self._guards: dict[str, Guard] = {}

    def get(self, lang: str | None = None) -> Guard:
        """The guard for a language, or for the default."""
        lang = self.default if lang is None else lang
        if lang is None:
            raise InputError('the request has no "lang", and no default was given with --lang')
        code = get_language(lang).code
        if code not in self._guards:
            self._guards[code] = Guard(code, self.policy, locale=self.locale, entailment=self.entailment)
        return self._guards[code]

    def check_each(self, requests: Iterable[object], *, repair: bool = True) -> list[Result | InputError]:
        """One answer for each request of a batch, in order. A bad request has its error in its place."""
        answers: dict[int, Result | InputError] = {}
        batches: dict[Guard, dict[int, Request]] = defaultdict(dict)
        for index, request in enumerate(requests):
            try:
                asked = validated(Request, request)
                guard = self.get(asked.lang)
            except InputError as error:
                answers[index] = error
            else:
                batches[guard][index] = asked
        for guard, batch in batches.items():
            answers.update(zip(batch, guard.check_each(batch.values(), repair=repair), strict=True))
        return [answers[index] for index in range(len(answers))]

    def compare_each(self, requests: Iterable[object]) -> list[Comparison | InputError]:
        """The same for whole rewrites."""
        answers: list[Comparison | InputError] = []
        for request in requests:
            try:
                asked = validated(CompareRequest, request)
                answers.append(self.get(asked.lang).compare_request(asked))
            except InputError as error:
                answers.append(error)
        return answers
