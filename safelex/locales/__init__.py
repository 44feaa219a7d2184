"""The translations of SafeLex's messages, one gettext catalogue a locale."""
