"""The prepositions that a head governs are changed, gained or lost. Those of adjuncts stay.

A preposition is kept, changed or added only on evidence about both words and about the phrase.
"""

from safelex.languages.parser import get_parser
from safelex.repair.draft import Draft
from safelex.repair.markers import follow_link, replace_marker
from safelex.repair.reasons import Reason, Unsure
from safelex.syntax.complements import Complement, complement_at, is_person, later_complement
from safelex.syntax.grammar import DIRECT, Markers
from safelex.syntax.rulebook import head, heads, stands_in
from safelex.syntax.sentence import Sentence
from safelex.syntax.valency import Frame, TargetVerb
from safelex.syntax.wording import Wording

# The least cosine at which two words count as alike.
_ALIKE = 0.5


def govern_nominal(draft: Draft, old: Markers | None, new: Markers | None, link: str | None, *, strict: bool) -> None:
    """The complement of a noun or an adjective: rico en → lleno de.

    `link` is a preposition that came with the substitute. `strict` distrusts a substitute that the tables lack.
    """
    sentence, prepositions = draft.sentence, draft.sentence.grammar.prepositions
    found = complement_at(sentence, sentence.at + 1) if old or link else None
    if link is not None:
        follow_link(draft, found, link, old)
    elif found is None or old is None or found.marker not in old:
        return
    elif new is None:
        word, bound = (
            draft.replaced[sentence.at].text,
            found.marker not in (*prepositions.free, prepositions.of, DIRECT),
        )
        if strict and bound and not _are_alike(sentence, sentence[sentence.at].text, word):
            raise Unsure(Reason.UNKNOWN_FRAME, word)
    # Any noun can take de, and there it may well be a possessive: el miedo de los niños.
    elif found.marker not in new and (strict or found.marker != prepositions.of):
        marker = new[0].partition(" ")[0] if found.kind == "infinitive" else new[0]
        if found.kind == "noun" or DIRECT not in (found.marker, marker):
            replace_marker(draft, found, marker)


def _are_alike(sentence: Sentence, old: str, new: str) -> bool:
    """Whether a word that the tables lack is so like the old one that it can be taken to share its preposition."""
    return get_parser(sentence.language).nearest(old, [new], _ALIKE) is not None


def check_mood(sentence: Sentence, candidate: Wording) -> None:
    """A verb or a conjunction may ask for a mood that the clause after it lacks: afirma que viene, exige que venga."""
    grammar = sentence.grammar
    verb = head(sentence, sentence.at, "clause-verb")
    if verb is None:
        return
    shown = {
        form.tense.endswith("subjunctive")
        for form in grammar.verb_forms(sentence[verb].text)
        if form.tense != "imperative"
    }
    tables = grammar.government
    old, new = ({text, *grammar.lemmas(text)} for text in (sentence[sentence.at].text, candidate.text))
    wants_subjunctive = shown == {False} and tables.subjunctive & new and not tables.subjunctive & old
    # Many things can call for a subjunctive, so there it must have been the target.
    if wants_subjunctive or (shown == {True} and tables.indicative & new and tables.subjunctive & old):
        raise Unsure(Reason.MOOD, candidate.text)


def govern_verb(draft: Draft, target: TargetVerb, new: Frame, link: str | None) -> None:
    """The complements of a verb: prescinden de → renuncian a."""
    found = target.complement
    if target.link:  # The target took its preposition along: [[prescindir de]].
        wanted = (link,) if link else new.markers(found.kind) if found else ()
        if found is None or not wanted:
            raise Unsure(Reason.UNKNOWN_FRAME, new.name)
        replace_marker(draft, found, target.link if target.link in wanted else wanted[0], verb=new.name)
    elif not (link and target.passive and target.sentence.word(target.sentence.at + 1) == link):
        _check_roles(target, new, link)
        if link and found and (found.kind == "relative" or link == DIRECT):
            replace_marker(draft, found, link, verb=new.name)
        elif link:
            follow_link(draft, found or target.after, link, (found.marker,) if found else ())
        elif not _person_and_action(draft, target, new):
            _second_complement(draft, target, new)
            _first_complement(draft, target, new)


def _check_roles(target: TargetVerb, new: Frame, link: str | None) -> None:
    """What is a subject or a pronoun cannot be given a preposition, nor lose the one that it stands for."""
    grammar, old = target.grammar, target.frame
    tables, names = grammar.government, {old.name, new.name}
    if not names.isdisjoint(tables.pleasing) and not names.isdisjoint(tables.liking):
        raise Unsure(Reason.ROLES, new.name)  # Me gusta el mar, prefiero el mar.
    _check_object(target, new, link)
    if target.complement:
        return
    for pronoun in target.pronouns.others if new.known else ():
        stands_for = grammar.clitics.prepositional.get(pronoun, frozenset())
        if not stands_for.isdisjoint((old.noun or ())[:1]) and stands_for.isdisjoint(
            (link,) if link else new.noun or ()
        ):
            raise Unsure(Reason.PRONOUN, new.name)  # Nessuno se ne accorse, but not "ne notò".
    if link or not (new.noun is None or new.transitive or new.labile or new.second):
        # Italian le and Catalan els may be indirect objects, unless the old verb is known to take a direct one.
        direct = old.transitive or (not old.known and grammar.clitics.indirect.isdisjoint(target.pronouns.others))
        if target.pronouns.has_object and direct:
            raise Unsure(Reason.PRONOUN, new.name)
        has_agent = target.after is not None and target.after.marker == grammar.prepositions.agent
        if target.passive and old.transitive and (target.with_be or has_agent):
            raise Unsure(Reason.PASSIVE, new.name)


def _check_object(target: TargetVerb, new: Frame, link: str | None) -> None:
    """An object that is no phrase after the verb has no place for the preposition that the new verb needs."""
    sentence, old, markers = target.sentence, target.frame, (link,) if link else new.noun
    if not markers or DIRECT in markers or new.labile or target.passive:
        return
    if stands_in(sentence, sentence.at, "before-predicate") and new.lemma not in target.grammar.agreement.copulas:
        raise Unsure(Reason.NO_COMPLEMENT, new.name)  # Resultó herida, but not "se convirtió herida".
    if old.noun != (DIRECT,) or old.labile:
        return
    if stands_in(sentence, sentence.at, "object-before"):
        raise Unsure(Reason.NO_COMPLEMENT, new.name)
    # The pronoun of me ignora can stay only as an indirect object.
    if target.pronouns.others and not target.complement and target.grammar.prepositions.to not in markers:
        raise Unsure(Reason.PRONOUN, new.name)


def _first_complement(draft: Draft, target: TargetVerb, new: Frame) -> None:
    found = target.complement or _needed(target, new)
    _check_shared(target, new, found)
    if found is None:
        if (unclear := _unclear_phrase(target, new)) is not None:
            raise Unsure(Reason.UNCLEAR_COMPLEMENT, target.sentence.written(unclear))
        intransitive = (target.frame.known and not target.frame.transitive) or target.frame.labile
        if (
            intransitive
            and not target.passive
            and target.after
            and target.sentence[target.after.start].kind == "determiner"
            and _lacks_object(target, new)
        ):
            raise Unsure(Reason.NO_OBJECT, new.name)
    elif not _can_stay(target, new, found):
        replace_marker(draft, found, _new_marker(target, new, found), verb=new.name)


def _check_shared(target: TargetVerb, new: Frame, found: Complement | None) -> None:
    """A complement that two joined verbs share cannot change for one of them: critican y rechazan el plan."""
    sentence, grammar = target.sentence, target.grammar
    other = head(sentence, sentence.at, "previous-verb" if found else "next-verb")
    if other is None or target.passive or not new.known:
        return
    shared = found or complement_at(sentence, other + 1)
    if shared is None or shared.kind != "noun":
        return
    first = [Frame(grammar, lemma) for lemma in grammar.lemmas(sentence[other].text)] if found else [target.frame]
    needs_it = any(frame.noun == (shared.marker,) and not frame.labile for frame in first)
    if needs_it and not _can_stay(target, new, shared):
        raise Unsure(Reason.UNCLEAR_COMPLEMENT, sentence.written(shared.at))


def _unclear_phrase(target: TargetVerb, new: Frame) -> int | None:
    """A phrase in the clause that has the old verb's preposition, and would not suit the new verb."""
    sentence, at, old = target.sentence, target.sentence.at, target.frame
    markers = set(old.noun or ()) - {*(new.noun or ()), *new.second}
    if not _lacks_object(target, new):
        markers -= target.grammar.prepositions.free
    if not markers or (old.noun or (DIRECT,))[0] == DIRECT or target.passive or old.labile:
        return None
    if target.pronouns.others or (target.pronouns.reflexive and not old.reflexive) or new.noun == ():
        return None
    places = (*heads(sentence, at, "later-preposition"), *heads(sentence, target.pronouns.first, "fronted-preposition"))
    for found in filter(None, (complement_at(sentence, i) for i in places if sentence.word(i) in markers)):
        # After a noun, de is nearly always the noun's own, unless that is a name.
        own = found.head is not None and stands_in(sentence, found.head, "describes")
        if found.at < at or not own or sentence[found.at - 1].is_name:
            return found.at
    return None


def _needed(target: TargetVerb, new: Frame) -> Complement | None:
    """The phrase after the target, if the new verb shows it to be a complement though the tables do not."""
    after, prepositions = target.after, target.grammar.prepositions
    if after is None or target.passive:
        return None
    bound = after.marker in (prepositions.to, prepositions.of)
    if after.kind == "infinitive":  # Acostumbran a pagar → suelen pagar.
        takes_one = new.name in target.grammar.infinitives or (new.infinitive and after.marker == prepositions.of)
        return after if bound and takes_one else None
    # Ha portato allo sciopero → ha causato lo sciopero: the new verb needs an object, and there is no other.
    bound = after.marker in target.frame.second or (bound and not target.frame.known)
    defined = after.kind == "noun" and target.sentence[after.start].kind == "determiner"
    return after if bound and defined and after.marker not in new.second and _lacks_object(target, new) else None


def _lacks_object(target: TargetVerb, new: Frame) -> bool:
    return new.noun == (DIRECT,) and not new.labile and not target.has_object


def _can_stay(target: TargetVerb, new: Frame, found: Complement) -> bool:
    """Whether the complement suits the new verb as it is."""
    prepositions, wanted = target.grammar.prepositions, new.markers(found.kind)
    if found.kind == "clause":
        if not prepositions.before_clause:
            return bool(wanted) or not new.known
        if found.marker != DIRECT and DIRECT in wanted:
            return False  # Confía en que → cree que.
    if new.accepts(found):
        return True
    if target.is_addressee(found):
        return DIRECT in wanted or not new.known or bool(new.second)
    if target.is_personal(found):
        addressing = target.grammar.government.addressing
        if new.name in addressing and target.frame.noun == (DIRECT,) and target.frame.name not in addressing:
            raise Unsure(Reason.ROLES, new.name)  # Respalda a Ana, but "cuenta a Ana" tells her something.
        return DIRECT in wanted or not new.known
    if found.marker == DIRECT:
        return _object_can_stay(target, new, found)
    if not new.known:
        # After a listed verb the phrase is that verb's own.
        old = target.frame
        free = found.marker in prepositions.free and not old.reflexive
        return not old.known or free or _are_alike(target.sentence, old.lemma, new.lemma)
    if not target.frame.known and found != _needed(target, new):  # After an unlisted verb it may be an adjunct.
        adjunct = found.marker.partition(" ")[0] in prepositions.free and not _lacks_object(target, new)
        return adjunct or not wanted or found.marker in new.second
    if found.marker.partition(" ")[0] not in prepositions.free:
        return False
    if new.labile and new.noun is None and found.kind == "noun":
        return True  # Culmina en → termina en.
    return not wanted and not (found.kind == "infinitive" and found.marker == prepositions.to)


def _object_can_stay(target: TargetVerb, new: Frame, found: Complement) -> bool:
    """For a phrase without a preposition, where the tables do not say that the new verb takes one."""
    if not new.known:
        return found.kind != "infinitive" or not target.frame.known  # Most verbs take a direct object.
    if new.name == target.grammar.agreement.be:
        return True  # Simboliza su fiesta → es su fiesta.
    if target.may_be_subject(found):
        return not (new.markers(found.kind) and (target.pronouns.reflexive or target.caused))
    if found.kind != "noun" or found.head is None or not new.markers(found.kind):
        return False
    # Informar a los vecinos; informar la societat del risc.
    sentence = target.sentence
    informed = is_person(sentence, found.head) or sentence[found.head].text in target.grammar.agreement.collective
    return new.labile or (bool(new.second) and informed)


def _new_marker(target: TargetVerb, new: Frame, found: Complement) -> str:
    """What the new verb wants before a complement that cannot stay, if both verbs and the phrase bear it out."""
    grammar, wanted = target.grammar, new.markers(found.kind)
    if not new.known:
        raise Unsure(Reason.UNKNOWN_FRAME, new.name)
    if not wanted:
        raise Unsure(Reason.NO_COMPLEMENT, new.name)
    if target.may_be_subject(found) or target.is_addressee(found):
        raise Unsure(Reason.ROLES, new.name)
    vouched = target.frame.known or found.marker == DIRECT or target.is_personal(found) or found == _needed(target, new)
    if not vouched and (found.marker in grammar.prepositions.free or (DIRECT in wanted and found.kind == "noun")):
        raise Unsure(Reason.UNCLEAR_COMPLEMENT, target.sentence.written(found.at))
    named = found.head is not None and found.head > found.start and target.sentence[found.head].is_name
    if named and wanted[0] == grammar.prepositions.to and not grammar.prepositions.free.isdisjoint(wanted[1:]):
        raise Unsure(Reason.UNKNOWN_FRAME, new.name)  # It depends on the place: al Colosseo, in Sicilia.
    return DIRECT if found.kind == "clause" and DIRECT in wanted else wanted[0]


def _person_and_action(draft: Draft, target: TargetVerb, new: Frame) -> bool:
    """Repair a person and an infinitive together, if they are there: imporre a X di → costringere X a."""
    sentence, tables, prepositions = target.sentence, target.grammar.government, target.grammar.prepositions
    old, person = target.frame, target.after
    if not all(verb.name in tables.dative or verb.name in tables.accusative for verb in (old, new)):
        return False
    swapped = (old.name in tables.dative) != (new.name in tables.dative)
    if swapped and target.pronouns.shows_case:
        raise Unsure(Reason.PRONOUN, new.name)
    if person is None or person.kind != "noun" or person.head is None or person.marker not in (DIRECT, prepositions.to):
        return False
    action = later_complement(sentence, person.head, old.infinitive)
    if action is None and prepositions.before_clause and DIRECT in old.infinitive:
        action = complement_at(sentence, sentence.skip(person.head + 1, 1, ("adjective",)))
    if action is None or action.kind == "noun" or action.marker not in old.infinitive or not new.infinitive:
        return False
    # With a personal a, the two kinds of object look alike.
    if swapped and not prepositions.personal:
        replace_marker(draft, person, prepositions.to if new.name in tables.dative else DIRECT)
    if action.marker not in new.infinitive:
        replace_marker(draft, action, new.infinitive[0])
    return True


def _second_complement(draft: Draft, target: TargetVerb, new: Frame) -> None:
    """The complement that follows the object or a passive: dotar la sala de → equipar la sala con."""
    sentence, old, second, prepositions = target.sentence, target.frame, target.after, target.grammar.prepositions
    if not old.second or not new.second:
        return
    if second and second.head is not None and (second.marker == DIRECT or target.is_personal(second)):
        second = later_complement(sentence, second.head, old.second)
        # After an object, de is more often the object's own.
        if second and second.marker == prepositions.of:
            second = second if second.head is not None and sentence.head(second.head) == sentence.at else None
    if second is None or second.marker not in old.second or second.marker in new.second or second == target.complement:
        return
    if {second.marker, new.second[0]} == {prepositions.to, prepositions.of}:
        raise Unsure(Reason.ROLES, new.name)  # Dar algo a alguien, dotar a alguien de algo.
    # Any passive keeps its agent, and no active verb gains one.
    if prepositions.agent != (second.marker if target.passive else new.second[0]):
        replace_marker(draft, second, new.second[0])
