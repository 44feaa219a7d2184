"""The prepositions that a head governs are changed, gained or lost. Those of adjuncts stay."""

from safelex.repair.draft import Draft
from safelex.repair.markers import follow_link, remark
from safelex.repair.valency import Frame, TargetVerb
from safelex.syntax.complements import Complement, complement_at, is_person, later_complement
from safelex.syntax.grammar import DIRECT, Markers, Unsure


def govern_nominal(draft: Draft, old: Markers | None, new: Markers | None, link: str | None, *, strict: bool) -> None:
    """The complement of a noun or an adjective: rico en → lleno de.

    `link` is a preposition that came with the substitute. `strict` distrusts a substitute that the tables lack.
    """
    sentence = draft.sentence
    prepositions = sentence.grammar.prepositions
    found = complement_at(sentence, sentence.at + 1)
    if link is not None:
        follow_link(draft, found, link, old)
    elif found is None or old is None or found.marker not in old:
        return
    elif new is None:
        if strict and found.marker not in (*prepositions.free, prepositions.of, DIRECT):
            raise Unsure
    # Any noun can take de, and there it may well be a possessive: el miedo de los niños.
    elif (
        found.marker not in new
        and (strict or found.marker != prepositions.of)
        and (found.kind == "noun" or (found.marker != DIRECT and new[0] != DIRECT))
    ):
        marker = new[0].partition(" ")[0] if found.kind == "infinitive" else new[0]
        remark(draft, found, marker)


def govern_verb(draft: Draft, target: TargetVerb, entry: Frame, link: str | None) -> None:
    """The complements of a verb: prescinden de → renuncian a."""
    found = target.complement
    if target.link:  # The target took its preposition along: [[prescindir de]].
        wanted = (link,) if link else entry.markers(found.kind) if found else ()
        if found is None or not wanted:
            raise Unsure
        remark(draft, found, target.link if target.link in wanted else wanted[0], verb=entry.name)
        return
    for pronoun in target.pronouns.others if found is None and entry.known else ():
        stands_for = target.grammar.clitics.prepositional.get(pronoun, frozenset())
        governed = not stands_for.isdisjoint((target.entry.noun or ())[:1])
        if governed and stands_for.isdisjoint((link,) if link else entry.noun or ()):
            raise Unsure  # Nessuno se ne accorse, but not "ne notò".
    # An object pronoun, or the subject of a passive, cannot take a preposition.
    has_object = target.pronouns.has_object or (target.passive and target.entry.transitive and target.with_be)
    if link and target.passive and target.sentence.word(target.sentence.at + 1) == link:
        return
    takes_object = entry.noun is None or entry.transitive or entry.labile or bool(entry.second)
    if has_object and not found and (link or not takes_object):
        raise Unsure
    if link and found and (found.kind == "relative" or link == DIRECT):
        remark(draft, found, link, verb=entry.name)
    elif link:
        follow_link(draft, found or target.after, link, (found.marker,) if found else ())
    elif not _person_and_action(draft, target, entry):
        _second(draft, target, entry)
        found = found or _needed(target, entry)
        if found and (marker := _new_marker(target, entry, found)):
            remark(draft, found, marker, verb=entry.name)
        elif not found and _may_have_complement(target, entry):
            raise Unsure


def _may_have_complement(target: TargetVerb, entry: Frame) -> bool:
    """Whether a phrase further on in the clause may be the target's, and would not suit the new verb."""
    sentence, prepositions = target.sentence, target.grammar.prepositions
    old, new = (target.entry.noun or (None,))[0], entry.noun
    if old is None or not new or old in new or target.passive or target.entry.labile:
        return False
    if old in prepositions.free and not _lacks_object(target, entry):
        return False
    if target.pronouns.others or (target.pronouns.reflexive and not target.entry.reflexive):
        return False
    for i in range(sentence.at + 2, sentence.at + 14):
        unit, before = sentence[i], sentence[i - 1]
        if before.kind in ("stop", "comma", "link", "coordinator"):
            break
        if sentence.word(i - 1) == old and sentence.is_infinitive(i):
            return old not in entry.infinitive
        if unit.kind == "determiner" and (sentence.word(i - 1) == old or (old == DIRECT and before.kind == "noun")):
            return not sentence.is_circumstance(sentence.phrase_head(i) or i)
    return False


def _needed(target: TargetVerb, entry: Frame) -> Complement | None:
    """The phrase after the target, if the new verb shows it to be a complement though the tables do not."""
    after, prepositions = target.after, target.grammar.prepositions
    if after is None or target.passive:
        return None
    bound = after.marker in (prepositions.to, prepositions.of)
    if after.kind == "infinitive":  # Acostumbran a pagar → suelen pagar.
        takes_one = entry.name in target.grammar.infinitives or (entry.infinitive and after.marker == prepositions.of)
        return after if bound and takes_one else None
    # Ha portato allo sciopero → ha causato lo sciopero: the new verb needs an object, and there is no other.
    bound = after.marker in target.entry.second or (bound and not target.entry.known)
    defined = after.kind == "noun" and target.sentence[after.start].kind == "determiner"
    return after if bound and defined and after.marker not in entry.second and _lacks_object(target, entry) else None


def _lacks_object(target: TargetVerb, entry: Frame) -> bool:
    return entry.noun == (DIRECT,) and not entry.labile and not target.has_object


def _new_marker(target: TargetVerb, entry: Frame, found: Complement) -> str | None:
    """What the new verb wants before the complement, or None if it can stay."""
    prepositions, wanted = target.grammar.prepositions, entry.markers(found.kind)
    direct, personal = found.marker == DIRECT, target.is_personal(found)
    free = found.marker.partition(" ")[0] in prepositions.free
    if found.kind == "clause" and not direct and DIRECT in wanted and prepositions.before_clause:
        return DIRECT  # Confía en que → cree que.
    if entry.accepts(found) or (personal and (DIRECT in wanted or not entry.known)):
        return None
    if found.kind == "clause" and wanted and not prepositions.before_clause:
        return None
    if free and entry.labile and entry.noun is None and found.kind == "noun":
        return None  # Culmina en → termina en.
    if not entry.known:
        # Most verbs take a direct object, but nothing tells which preposition an unlisted one governs.
        if (direct and found.kind != "infinitive") or free or not target.entry.known:
            return None
        raise Unsure
    if not target.entry.known and not direct and not personal:
        # After an unlisted verb the phrase may be an adjunct.
        if found == _needed(target, entry):
            return wanted[0]
        if (free and not _lacks_object(target, entry)) or not wanted or found.marker in entry.second:
            return None
        if free or (DIRECT in wanted and found.kind == "noun"):
            raise Unsure
        return wanted[0]
    if target.may_be_subject(found):
        if wanted and target.pronouns.reflexive:
            raise Unsure
        return None
    if not wanted:
        if free and not (found.kind == "infinitive" and found.marker == prepositions.to):
            return None
        raise Unsure
    if direct and found.kind == "noun" and found.head is not None:
        # Informar a los vecinos; informar la societat del risc.
        sentence = target.sentence
        informed = entry.second and (
            is_person(sentence, found.head) or sentence[found.head].text in target.grammar.agreement.collective
        )
        return None if entry.labile or informed else wanted[0]
    return wanted[0]


def _person_and_action(draft: Draft, target: TargetVerb, entry: Frame) -> bool:
    """Repair a person and an infinitive together, if they are there: imporre a X di → costringere X a."""
    tables, prepositions = target.grammar.government, target.grammar.prepositions
    old, person = target.entry, target.after
    if not all(verb.name in tables.dative or verb.name in tables.accusative for verb in (old, entry)):
        return False
    swapped = (old.name in tables.dative) != (entry.name in tables.dative)
    if swapped and target.pronouns.shows_case:
        raise Unsure
    if person is None or person.kind != "noun" or person.head is None or person.marker not in (DIRECT, prepositions.to):
        return False
    action = later_complement(target.sentence, person.head, old.infinitive)
    after = target.sentence.skip(person.head + 1, 1, ("adjective",))
    if (
        action is None
        and prepositions.before_clause
        and target.sentence[after].text == target.grammar.agreement.relative
    ):
        action = Complement("clause", DIRECT, after, after) if DIRECT in old.infinitive else None
    if action is None or action.kind == "noun" or not entry.infinitive:
        return False
    # With a personal a, the two kinds of object look alike.
    if swapped and not prepositions.personal:
        remark(draft, person, prepositions.to if entry.name in tables.dative else DIRECT)
    if action.marker not in entry.infinitive:
        remark(draft, action, entry.infinitive[0])
    return True


def _second(draft: Draft, target: TargetVerb, entry: Frame) -> None:
    """The complement that follows the object or a passive: dotar la sala de → equipar la sala con."""
    sentence, old, second = target.sentence, target.entry, target.after
    if second and second.head is not None and (second.marker == DIRECT or target.is_personal(second)):
        second = later_complement(sentence, second.head, old.second)
        # After an object, de is more often the object's own.
        doubtful = second and second.marker == target.grammar.prepositions.of
        if doubtful and second and (second.head is None or sentence.head(second.head) != sentence.at):
            return
    if second is None or second.marker not in old.second or second == target.complement:
        return
    if entry.second and second.marker not in entry.second:
        remark(draft, second, entry.second[0])
