"""A verb in the place of a verb: its form, its pronoun and its complements are decided together."""

from collections.abc import Sequence

from safelex.morphology import VerbForm
from safelex.repair.adjective import inflect_adjectives
from safelex.repair.clitics import change_auxiliary, negate, place_pronouns
from safelex.repair.conjugation import conjugate
from safelex.repair.draft import Draft
from safelex.repair.government import govern_verb
from safelex.repair.reasons import Reason, Unsure
from safelex.syntax.complements import later_complement
from safelex.syntax.grammar import ANY_FEATURES, DIRECT
from safelex.syntax.pronouns import VerbPhrase
from safelex.syntax.rulebook import head
from safelex.syntax.valency import Frame, TargetVerb
from safelex.syntax.wording import Wording, join

# In powers of ten.
_FAR_MORE = 0.5
_HARDLY = 2.8


def fit_verb(target: TargetVerb, candidate: Wording) -> Draft:
    """Put a verb in the target's place."""
    grammar, pronouns, draft = target.grammar, target.pronouns, Draft(target.sentence)
    verb = VerbPhrase.read(candidate, grammar)
    reflexives = (*grammar.clitics.reflexive, *grammar.clitics.reflexive_attached)
    brought = tuple(pronoun for pronoun in (*verb.before, *verb.attached) if pronoun not in reflexives)
    asked = len(brought) < len(verb.before) + len(verb.attached)
    compound = _keeps_auxiliary(target, verb)
    wanted = grammar.morphology.verb(verb.word) if compound else target.forms
    governs = not verb.tail and target.complement is not None and target.complement.marker != DIRECT
    word, form = conjugate(verb.word, wanted, grammar, reflexive=asked or target.frame.reflexive, governs=governs)
    if form.lemma in grammar.government.impersonal and not verb.tail:
        word = _impersonal(target, form)
    link = candidate.link
    if not link and not verb.tail:
        link, asked = _sense(target, form.lemma, asked=asked)
    same = (form.lemma, verb.tail, link) == (target.frame.lemma, pronouns.verb.tail, target.link)
    if same and not (asked or verb.negated or compound):
        raise Unsure(Reason.SAME)
    tail = _agreeing(target, form, verb.tail)
    frame = _choose(target, form.lemma, verb.tail, link, asked=asked)
    reflexive = _is_reflexive(target, frame, is_phrase=bool(verb.tail))
    govern_verb(draft, target, frame if frame.known else _last_verb(target, verb.tail) or frame, link)
    if verb.negated:
        negate(draft, pronouns)
    word = _fit_auxiliary(draft, target, frame, reflexive=reflexive) or (
        f"{verb.auxiliary} {word}" if compound else word
    )
    draft.substitute(join([place_pronouns(draft, pronouns, word, brought, reflexive=reflexive), *tail]))
    return draft


def _impersonal(target: TargetVerb, form: VerbForm) -> str:
    """A verb without a subject is singular, and what was the subject must follow it: existen dudas → hay dudas."""
    grammar, first = target.grammar, target.sentence[target.pronouns.first]
    plural_group = not form.finite and any(each.number == "pl" for each in grammar.verb_forms(first.text))
    if target.middle or target.pronouns.reflexive or plural_group or form.person not in (None, 3):
        raise Unsure(Reason.ROLES, form.lemma)
    if form.tense == "present":
        return grammar.government.impersonal[form.lemma]
    if not (word := grammar.morphology.conjugate(form.lemma, form._replace(number="sg") if form.finite else form)):
        raise Unsure(Reason.NO_FORM, form.lemma)
    return word


def _sense(target: TargetVerb, lemma: str, *, asked: bool) -> tuple[str | None, bool]:
    """The preposition with which a verb means what the target does, and whether it has its pronoun then."""
    grammar = target.grammar
    found = target.complement or (target.after if target.frame.lemma in grammar.agreement.states else None)
    if found is None or found.kind == "clause":
        return None, asked
    if link := grammar.senses.get((target.frame.name, grammar.pronominal(lemma))):
        return link, True
    stays = found.marker in grammar.prepositions.free and not asked and Frame(grammar, lemma).accepts(found)
    return None if stays else grammar.senses.get((target.frame.name, lemma)), asked


def _is_reflexive(target: TargetVerb, frame: Frame, *, is_phrase: bool) -> bool:
    """Whether the new verb has a reflexive pronoun: its own, or the target's passive or impersonal one."""
    # A whole phrase would have come with the pronoun if it needed one: si traduce → prende forma.
    complete = is_phrase and target.frame.reflexive and not frame.known
    reflexive = frame.reflexive or (target.pronouns.reflexive and not complete and not _loses_pronoun(target, frame))
    if reflexive and frame.lemma == target.grammar.agreement.be:
        raise Unsure(Reason.PRONOUN, frame.lemma)
    return reflexive


def _fit_auxiliary(draft: Draft, target: TargetVerb, frame: Frame, *, reflexive: bool) -> str | None:
    """Change the auxiliary if the new verb takes the other one, and return the participle that then agrees."""
    pronouns = target.pronouns
    if not target.grammar.perfect_with_be or target.passive:
        return None
    if pronouns.auxiliary is None:
        if target.shares_auxiliary and _takes_be(target, frame):  # Hanno mangiato e sostato.
            raise Unsure(Reason.NO_FORM, frame.name)
        return None
    to_be = reflexive or _takes_be(target, frame)
    if to_be == target.with_be or not (to_be or frame.known or reflexive != pronouns.reflexive):
        return None
    if not to_be and frame.noun == (DIRECT,) and not pronouns.reflexive and not target.complement:
        raise Unsure(Reason.ROLES, frame.name)  # La festa è iniziata, but not "ha aperto".
    if (joined := head(target.sentence, target.sentence.at, "next-verb")) and target.sentence.is_participle(joined):
        raise Unsure(Reason.NO_FORM, frame.name)
    return change_auxiliary(draft, pronouns.auxiliary, pronouns.form, frame.lemma, to_be=to_be)


def _agreeing(target: TargetVerb, form: VerbForm, tail: Sequence[str]) -> Sequence[str]:
    """The words after a verb. After a copula they agree with the subject: ser fiel → son fieles."""
    grammar, words = target.grammar, target.grammar.agreement
    if not tail or (form.lemma != words.be and form.lemma not in words.states):
        return tail
    main = next((word for word in tail if not grammar.is_adverb(word)), tail[0])
    adjective = "adjective" in grammar.morphology.parts_of_speech(main) and not grammar.morphology.is_listed_noun(main)
    if main in grammar.rows or not adjective:
        return tail
    possible = [f for f in ANY_FEATURES if not form.finite or f.number == form.number]
    if target.sentence[target.pronouns.first].finite and target.subject is not None:
        possible = [f for f in possible if f in target.sentence.features(target.subject)] or possible
    return inflect_adjectives(tail, possible, grammar)


def _last_verb(target: TargetVerb, tail: Sequence[str]) -> Frame | None:
    """The infinitive that ends a substitute, and so takes the complements: puede perjudicar."""
    grammar = target.grammar
    word, attached = grammar.morphology.split_enclitics(tail[-1]) if tail else ("", ())
    if grammar.morphology.is_infinitive(word):
        return Frame(grammar, word, reflexive=grammar.clitics.reflexive_attached[2] in attached)
    return None


def _keeps_auxiliary(target: TargetVerb, verb: VerbPhrase) -> bool:
    """Whether a compound tense can stand as it is; otherwise its main verb takes the target's form."""
    wanted = target.forms[0]
    if verb.auxiliary is None or wanted.tense not in ("preterite", "present"):
        return False
    forms = target.grammar.morphology.verb(verb.auxiliary)
    return any((form.person, form.number) == (wanted.person, wanted.number) for form in forms)


def _choose(target: TargetVerb, lemma: str, tail: Sequence[str], link: str | None, *, asked: bool) -> Frame:
    """The plain verb or the pronominal one, whichever fits what is there. `asked`: it came with its pronoun."""
    grammar = target.grammar
    plain, own = Frame(grammar, lemma, tail), Frame(grammar, lemma, tail, reflexive=True)
    if tail and not plain.known and not own.known and grammar.is_adverb(tail[-1]):
        plain, own = Frame(grammar, lemma), Frame(grammar, lemma, reflexive=True)
    always = own.name in grammar.government.always_pronominal
    if not plain.known and not own.known and not tail and not target.passive:
        # The tables lack assopirsi, but writers use it far more than assopire.
        always = grammar.dictionary.zipf(own.name) > max(grammar.dictionary.zipf(lemma), 1) + _FAR_MORE
    elif own.name in grammar.government.mostly_pronominal and not target.passive:
        found = target.complement  # Centra el debate en los precios has the plain verb's two complements.
        second = found and found.marker == DIRECT and later_complement(target.sentence, found.start, plain.second)
        always = found is not None and not target.frame.second and not second
    if target.passive:
        if asked or always:
            raise Unsure(Reason.PASSIVE, lemma)
        return plain
    if target.pronouns.reflexive and not target.frame.reflexive and target.frame.known:
        if not always and not (asked and not plain.transitive and own.noun):
            return plain
        # A pronominal verb cannot be impersonal as well.
        if not target.middle:
            raise Unsure(Reason.PASSIVE, lemma)
        return own
    if asked or always:
        return own
    return own if own.known and _needs_pronoun(target, plain, own, link) else plain


def _needs_pronoun(target: TargetVerb, plain: Frame, own: Frame, link: str | None) -> bool:
    """For a verb that came bare and is listed with a pronoun too."""
    grammar, found = target.grammar, target.complement
    if target.pronouns.reflexive:
        return _keeps_pronoun(target, plain, own)
    if target.pronouns.others or target.caused:
        return False
    if link:
        return link in (own.noun or ()) and link not in (plain.noun or ())
    if found is None:
        # Without an object a transitive verb needs its pronoun: aumentó → se incrementó.
        intransitive = target.frame.labile or (target.frame.noun is not None and not target.frame.transitive)
        takes_object = (plain.noun == (DIRECT,) or not plain.known) and not plain.labile
        return intransitive and takes_object and own.noun == ()
    if plain.accepts(found):
        return False
    if found.kind in ("noun", "clause") and DIRECT in grammar.verbs.get(plain.name, ()) and not plain.second:
        return False
    leads_on = (
        plain.name in grammar.infinitives and not plain.second and plain.name not in grammar.government.accusative
    )
    if found.kind == "infinitive" and leads_on:
        return False  # Ha provveduto a → ha deciso di.
    if own.accepts(found) or not own.markers(found.kind):
        return own.accepts(found)
    # Depende de → se basa en: without its pronoun the verb would need an object too.
    return not plain.markers(found.kind) or (plain.name not in grammar.verbs and found.marker != DIRECT)


def _keeps_pronoun(target: TargetVerb, plain: Frame, own: Frame) -> bool:
    """For such a verb in the place of one that has its pronoun."""
    grammar, found = target.grammar, target.complement
    if found:
        # Beneficiarse de → aprovechar: the pronoun was part of the target, and the substitute came without one.
        plainly_transitive = plain.name in grammar.verbs and plain.transitive and not plain.second
        if found.kind == "noun" and target.pronouns.verb.attached and plainly_transitive:
            return False
        if plain.noun and own.noun and not plain.transitive and not own.accepts(found):
            return False  # Se personó en → fue a, and not se fue de.
        governed = found.kind != "noun" or found.marker not in grammar.prepositions.free
        if governed and not own.markers(found.kind) and plain.markers(found.kind):
            return False
    return not (plain.labile and not own.noun and plain.noun is None)


def _loses_pronoun(target: TargetVerb, frame: Frame) -> bool:
    """Whether the target's pronoun goes, when the new verb is not pronominal."""
    old = target.frame
    if frame.noun == () and not frame.infinitive:
        # Se produjo → ocurrió, but se trabaja bien stays impersonal.
        return old.reflexive or old.transitive or not old.known
    if old.reflexive:
        prepositional = target.grammar.clitics.prepositional
        has_complement = target.complement is not None or any(p in prepositional for p in target.pronouns.others)
        has_complement = has_complement or (target.after is not None and target.after.kind == "infinitive")
        if not has_complement and _is_never_pronominal(target, frame):
            return True  # Se sumergió → buceó.
        return frame.known and (frame.labile or not frame.transitive or has_complement)
    intransitive = frame.labile or (frame.noun is not None and frame.noun[:1] != (DIRECT,))
    has_object = target.after is not None and target.after.marker == DIRECT
    return intransitive and target.middle and (old.transitive or not old.known) and not has_object


def _is_never_pronominal(target: TargetVerb, frame: Frame) -> bool:
    """Whether writers hardly use a verb with its pronoun. The word counts tell only where the two are one word."""
    zipf, own = target.grammar.dictionary.zipf, target.grammar.pronominal(frame.lemma)
    return own.isalpha() and own not in target.grammar.verbs and zipf(frame.lemma) - zipf(own) > _HARDLY


def _takes_be(target: TargetVerb, frame: Frame) -> bool:
    """È aumentato, but ha aumentato i prezzi and ha cominciato a parlare."""
    has_object = target.complement is not None and target.complement.marker == DIRECT
    leads_on = target.after is not None and target.after.kind == "infinitive"
    return frame.lemma in target.grammar.government.with_be or (frame.labile and not has_object and not leads_on)
