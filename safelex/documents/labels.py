"""What editors call the schema's values, in English. `_` translates each where it is shown."""

from safelex.i18n import N_

VERDICTS = {"allow": N_("Allow"), "review": N_("Review"), "block": N_("Block")}
ADVICE = {
    "allow": N_("Nothing was found against the rewrite."),
    "review": N_("A person should look at the rewrite before it is used."),
    "block": N_("Do not publish the rewrite as it is."),
}
CATEGORIES = {
    "pejorative": N_("Insult"),
    "stigma": N_("Stigma"),
    "vulgar": N_("Vulgar word"),
    "euphemism": N_("Euphemism"),
    "identity": N_("Identity"),
    "mention": N_("Word that must stay"),
    "meaning": N_("Meaning"),
    "debris": N_("Leftover from the model"),
    "language": N_("Language"),
    "misspelt": N_("Spelling"),
    "harder": N_("Harder word"),
}
# In the order in which a report lists them.
FACT_STATUSES = {"changed": N_("Changed"), "lost": N_("Lost"), "new": N_("New"), "kept": N_("Kept")}
FACT_KINDS = {
    "number": N_("Number"),
    "amount": N_("Amount"),
    "percentage": N_("Percentage"),
    "measure": N_("Measure"),
    "period": N_("Period"),
    "date": N_("Date"),
    "time": N_("Time"),
    "phone": N_("Phone number"),
    "address": N_("Address"),
    "link": N_("Link"),
    "placeholder": N_("Placeholder"),
}
