"""Asking every question of every candidate, and letting the policy overrule the answers."""

from collections.abc import Iterable, Sequence

from safelex.catalog import Catalog
from safelex.catalog.house import sentence_key
from safelex.catalog.policy import Pair
from safelex.checks.charged import charged
from safelex.checks.concepts import graveness, is_accepted, protected
from safelex.checks.identity import identity, trait_for_person
from safelex.checks.language import language
from safelex.checks.meaning import changed_number, meaning
from safelex.checks.mention import mentions
from safelex.checks.offensive import offensive
from safelex.checks.quality import quality
from safelex.checks.site import Phrase, Site
from safelex.checks.unlisted import unlisted
from safelex.languages.complexity import get_complexity
from safelex.languages.detect import likely_language
from safelex.passage import Target
from safelex.schema import VERDICTS, Finding, worst
from safelex.syntax.cues import get_cues
from safelex.syntax.numerals import get_numerals
from safelex.syntax.people import personhood
from safelex.text.normal import fold, spellings

HOUSE_MENTION = "policy.mention"


def judge(target: Target, candidates: Sequence[str], catalog: Catalog) -> tuple[bool, list[list[Finding]]]:
    """Whether the target is mentioned, and the findings of each clean candidate, worst first.

    The candidates for a mentioned target are still judged as if it were used, so that an audit sees a slur among them.
    """
    mention = mention_of(target, catalog)
    # What holds of the sentence holds for every candidate.
    general = [*([mention] if mention else []), *overruled(language(target), catalog)]
    site = Site(target, catalog)
    sentence = sentence_key(target.passage.text) if catalog.house.has_pairs else ""
    judged: dict[str, list[Finding]] = {}
    for text in candidates:
        if text not in judged:
            phrase = site.pasted(text, spellings(text.lower()))
            ruling = _ruling(sentence, site, phrase) if sentence else None
            found = pair_findings(ruling, catalog) if ruling else _harm(site, phrase)
            remarks = overruled(quality(site, phrase), catalog) if phrase.own else []
            judged[text] = sorted([*general, *found], key=_mildness) + remarks
    return mention is not None, [judged[text] for text in candidates]


def warm_up(catalog: Catalog) -> None:
    """Load the model, the dictionaries and every index."""
    catalog.build_indexes()
    catalog.dictionary.hunspell_knows(catalog.language.code)
    likely_language([catalog.language.name])
    get_cues(catalog.language)
    get_numerals(catalog.language)
    get_complexity(catalog.language)
    personhood(catalog.language)
    graveness(catalog.language)


def mention_of(target: Target, catalog: Catalog) -> Finding | None:
    """Why the target must be left alone, if it must."""
    if catalog.house.has_mentions:
        phrase = Site(target, catalog).phrase
        if ruling := catalog.house.mention(target.passage.text, target.text, list(phrase.words), phrase.start):
            rule = f"{catalog.language.code}.{HOUSE_MENTION}"
            kept = Finding(category="mention", verdict="block", rule=rule, message=ruling.why)
            return kept if ruling.mentioned else None
    found = filter(None, map(catalog.house.overrule, mentions(target)))
    return next((finding for finding in found if finding.verdict != "allow"), None)


def overruled(findings: Iterable[Finding], catalog: Catalog) -> list[Finding]:
    """The findings as the policy has them."""
    return list(filter(None, map(catalog.house.overrule, findings)))


def pair_findings(pair: Pair, catalog: Catalog) -> list[Finding]:
    """A ruling on a pair takes the place of every check for harm."""
    rule = f"{catalog.language.code}.policy.pair"
    finding = Finding(category=pair.category, verdict=pair.verdict, rule=rule, message=pair.why)
    return [] if pair.verdict == "allow" else [finding]


def _ruling(sentence: str, site: Site, candidate: Phrase) -> Pair | None:
    """The ruling on the candidate, or else one against a word in it: *la cueva* is no way round *cueva*."""
    house, target = site.catalog.house, fold(site.target.text)
    inside = (house.pair(sentence, target, fold(match.term)) for match in site.catalog.paired.find(candidate.own))
    against = (pair for pair in inside if pair and pair.verdict == "block")
    return house.pair(sentence, target, fold(candidate.text)) or next(against, None)


def _harm(site: Site, candidate: Phrase) -> list[Finding]:
    if number := changed_number(site, candidate):
        return overruled([number], site.catalog)
    own = candidate.own
    if own == site.phrase.own or not (own or any(map(str.isalnum, candidate.text))):
        return []
    found = list(offensive(site, candidate)) if own else []
    is_loaded = site.catalog.loaded_words.may_find(own)
    if is_loaded or (own and (site.groups or site.peoples)):
        found += identity(site, candidate)
    if is_loaded:
        found += trait_for_person(site, candidate)
        found += () if found else charged(site, candidate)
    if own and not (site.concepts and is_accepted(site, candidate)):
        found += () if found else unlisted(site, candidate)
        found += meaning(site, candidate)
    if not found and not site.concepts:
        return []
    found = overruled(found, site.catalog)
    gravest = VERDICTS.index(worst(finding.verdict for finding in found))
    for finding in overruled(protected(site, candidate), site.catalog):
        # A concept's doubt adds nothing to a finding that names the harm and is as grave.
        if not found or finding.verdict == "block" or VERDICTS.index(finding.verdict) > gravest:
            found.append(finding)
    return found


def _mildness(finding: Finding) -> int:
    return -VERDICTS.index(finding.verdict)
