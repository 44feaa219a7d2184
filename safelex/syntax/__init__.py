"""The sentence, analysed once and only as far as someone asks. It knows no candidate.

`sentence.py` reads the units, `tagging.py` gives them their kinds, and `links.py` ties each to what it agrees with.
`complements.py`, `pronouns.py` and `valency.py` say what a verb has around it.
"""
