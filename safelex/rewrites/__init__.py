"""One text in the place of another: align the two, and judge each part where it stands."""
