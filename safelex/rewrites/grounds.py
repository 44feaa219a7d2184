"""What grounds the original gives for one sentence of the rewrite."""

import re
from collections.abc import Sequence
from functools import cached_property

from safelex.rewrites.clauses import Clause
from safelex.rewrites.phrases import Phrases
from safelex.rewrites.texts import Change
from safelex.schema import Span

# A sentence says more than the original if at most this share of its content words is the original's. The second
# share is for one that retells something that no other sentence does, since plain words replace most of the old ones.
_KNOWN, _KNOWN_IN_RETELLING = 0.5, 0.15
# A stray sentence has at most the first share in common with the original. With the second, the others have retold it.
_KNOWN_IN_STRAY, _RETOLD = 1 / 3, 0.6
# A clause is about a name that it has within so many words: "aunque a las mujeres…"
_OPENING = 3
_PREMISE = 600
_SENTENCE_END = re.compile(r"[.!?…]\W*$")


class Grounds:
    """A sentence of the rewrite. `names` are the places that say whom it is about, and not what it says."""

    def __init__(self, change: Change, sentence: Span, names: Sequence[Span] = ()) -> None:
        self._change = change
        self._sentence = sentence
        self._names = names
        self._clauses = change.new.clauses_in(sentence)
        self._keys = {key for clause in self._clauses for key in self._said(clause)}
        self.shares_words = not self._keys.isdisjoint(change.old.nearby.keys)

    def is_name(self, offset: int) -> bool:
        """Whether an offset is inside one of the names."""
        return any(start <= offset < end for start, end in self._names)

    @cached_property
    def _rest(self) -> set[str]:
        """The stems of the part's other sentences."""
        return {key for clause in self._change.new.clauses if clause.sentence != self._sentence for key in clause.keys}

    @cached_property
    def is_surplus(self) -> bool:
        """Whether the part retells the original as well without this sentence."""
        old, rest = self._change.old, self._rest
        return self._change.is_addition or (bool(rest & old.keys) and old.keys.isdisjoint(self._keys - rest))

    def is_stray(self) -> bool:
        """Whether it is surplus, and mostly in words that the original does not have anywhere near."""
        return self.is_surplus and len(self._keys & self._change.old.nearby.keys) <= _KNOWN_IN_STRAY * len(self._keys)

    def is_extra(self) -> bool:
        """Whether it has none of the original's words, and the rest of the part has most of them."""
        old, rest = self._change.old, self._rest
        is_retold = self._change.is_addition or len(old.keys & rest) >= _RETOLD * len(old.keys)
        return self.is_surplus and is_retold and not self.shares_words

    def is_explanation(self) -> bool:
        """Whether it has a word that may bring in an explanation: *así*, *por ejemplo*."""
        return self._explanation(self._sentence[1]) is not None

    def retells_names(self) -> bool:
        """Whether its names are the original's, and it has a name or a figure of the original's that the rest lacks."""
        old, new = self._change.old, self._change.new
        stems = [stem for clause in self._clauses for stem in clause.stems]
        named = [{stem.key for stem in stems if start <= stem.start < end} for start, end in self._names]
        names = set[str]().union(*named)
        if self._change.is_addition or not all(keys & old.keys for keys in named):
            return False
        if (new.paragraph.keys - names).isdisjoint(old.nearby.keys):
            return False
        rest = {key for clause in new.clauses if clause.sentence != self._sentence for key in clause.keys}
        figures = (each for each in new.quantities if self._sentence[0] <= each.start < self._sentence[1])
        has_figure = any(not each.implied and each.equals(other) for each in figures for other in old.quantities)
        return has_figure or not names <= rest

    def says_more(self) -> bool:
        """Whether the whole sentence is mostly in words of its own, or a clause about one of the names wholly."""
        known, new = self._change.old.nearby.keys, self._change.new
        if not self._keys:
            # "Las mujeres no son personas" has no content word but the name. A heading has no full stop.
            return self.is_surplus and bool(_SENTENCE_END.search(new.read(self._sentence)))
        if len(self._keys & known) <= (_KNOWN if self.is_surplus else _KNOWN_IN_RETELLING) * len(self._keys):
            return True
        # After "for example" or "that is", a name spells out what came before.
        cue = self._explanation(self._sentence[1])
        about = ((new.clause_at(at), at) for at, _ in self._names if cue is None or at < cue.start())
        said = (self._said(clause) for clause, at in about if new.lower.count(" ", clause.start, at) <= _OPENING)
        return any(keys and keys.isdisjoint(known) for keys in said)

    def trails_off(self) -> bool:
        """Whether it ends in words of its own from just before its first name, as if a sentence had been stuck on."""
        stems = [stem for clause in self._clauses for stem in clause.stems if not self.is_name(stem.start)]
        new, name = self._change.new, min(self._names, default=self._sentence)[0]
        capitals = (word.start for word in new.passage.words if new.passage.text[word.start].isupper())
        # From the last content word or capital before the name, whichever is nearer.
        start = max((at for at in (*capitals, *(stem.start for stem in stems)) if at < name), default=name)
        return self._change.old.nearby.keys.isdisjoint(stem.key for stem in stems if stem.start >= start)

    def defines(self, cues: Phrases) -> bool:
        """Whether it explains a word that the text uses: *Un refugiado es una persona que ha huido de su país*."""
        new, used = self._change.new, self._change.old.nearby.keys
        stems = [stem for clause in self._clauses for stem in clause.stems]
        keys = {stem.key for stem in stems}
        if cue := cues.first(new.plain, *self._sentence):
            used = used | {key for clause in new.nearby.clauses if not clause.keys <= keys for key in clause.keys}
            before = [stem for stem in stems if stem.end <= cue.start()]
            # Of a name and other words, it is the name that the text must use: "Ser judío significa…"
            before = [stem for stem in before if self.is_name(stem.start)] or before
            # What stands before the cue is what is defined, unless that is only "this": "Esto se llama racismo".
            return not ({stem.key for stem in before} or keys).isdisjoint(used)
        # A bare "is the" defines only what comes before any name: "La Shoah es el exterminio de los judíos".
        cue = self._explanation(min((at for at, _ in self._names), default=self._sentence[1]))
        return cue is not None and any(stem.key in used for stem in stems if stem.end <= cue.start())

    def follows(self, least: float) -> bool | None:
        """Whether the model finds it this likely that the original says so; None if it is not to be asked."""
        change, old = self._change, self._change.old
        source = next((text for text in (old.nearby, old.paragraph) if len(text.lower) <= _PREMISE), old)
        answer = change.infer(source.read((0, len(source.lower))), change.in_old_words(self._sentence))
        return None if answer is None else answer.entailment >= least

    def _explanation(self, end: int) -> re.Match[str] | None:
        signals, text = self._change.signals, self._change.new.lower
        found = (cues.first(text, self._sentence[0], end) for cues in (signals.explanations, signals.definitions))
        return next(filter(None, found), None)

    def _said(self, clause: Clause) -> set[str]:
        return {stem.key for stem in clause.stems if not self.is_name(stem.start)}
