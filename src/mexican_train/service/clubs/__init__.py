"""Clubs: stored, changed with a token, and followed live."""
