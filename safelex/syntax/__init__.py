"""The sentence, analysed once and only as far as someone asks. It knows no candidate."""
