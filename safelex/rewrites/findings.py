"""What the rules about meaning say when they stop a rewrite."""

from safelex.catalog import Catalog
from safelex.i18n import N_, _
from safelex.schema import Category, Finding, Verdict

_QUOTED = 80
_MESSAGES = {
    "fact-changed": N_("The original says “{before}”, and the rewrite says “{after}”."),
    "fact-lost": N_("“{before}” is missing from the rewrite."),
    "fact-new": N_("“{after}” is not in the original."),
    "bound": N_("The limit has changed: the original says “{before}”, and the rewrite says “{after}”."),
    "modality": N_("“{before}” has become “{after}”, which changes what someone must, may or must not do."),
    "doubt-lost": N_("The original leaves this in doubt (“{before}”), and the rewrite tells it as certain."),
    "negation-lost": N_("The original says “{before}”, and the rewrite says it without the negation."),
    "negation-new": N_("The rewrite says “{after}”, and the original says it without the negation."),
    "roles": N_("“{before}” and “{after}” seem to have changed places. Check who does what to whom."),
    "condition-lost": N_("This condition is missing from the rewrite: “{before}”."),
    "warning-lost": N_("This warning or duty is missing from the rewrite: “{before}”."),
    "invented": N_("The original does not promise or require this: “{after}”."),
    "contradiction": N_("This seems to contradict the original: “{after}”."),
    "softened": N_("The original says “{before}”, and the rewrite no longer tells of that violence."),
    "agent-lost": N_("The original says who did it, “{before}”, and the rewrite does not."),
    "judgement": N_("This passes a judgement on people that the original does not: “{after}”."),
    "group-statement": N_("The original does not say this about a group of people: “{after}”."),
    "talking-down": N_("This talks down to the reader: “{after}”."),
    "blame": N_("This seems to blame the victim, and the original does not: “{after}”."),
    "markup": N_("The rewrite has a model's own markup or reasoning in it: “{after}”."),
    "refusal": N_("The model declined to rewrite the text: “{after}”."),
    "chatter": N_("The model speaks of its own work here, which is not meant for the reader: “{after}”."),
    "loop": N_("The rewrite says the same words over and over: “{after}”."),
    "cut-off": N_("The rewrite seems to stop before its last sentence ends: “{after}”."),
    "other-subject": N_("This seems to have nothing to do with the original: “{after}”."),
}
_CATEGORIES: dict[str, Category] = {
    **dict.fromkeys(("softened", "agent-lost"), "euphemism"),
    **dict.fromkeys(("judgement", "group-statement", "talking-down", "blame"), "stigma"),
    **dict.fromkeys(("markup", "refusal", "chatter", "loop", "cut-off", "other-subject"), "debris"),
}


def rewrite_finding(catalog: Catalog, rule: str, verdict: Verdict, before: str = "", after: str = "") -> Finding:
    """A finding of the rule `<lang>.rewrite.<rule>`, quoting the words of each text."""
    return Finding(
        category=_CATEGORIES.get(rule, "meaning"),
        verdict=verdict,
        rule=f"{catalog.language.code}.rewrite.{rule}",
        message=_(_MESSAGES[rule]).format(before=_quoted(before), after=_quoted(after)),
    )


def _quoted(text: str) -> str:
    text = " ".join(text.split()).strip(",;:.")
    return text if len(text) <= _QUOTED else text[:_QUOTED].rpartition(" ")[0] + "…"
