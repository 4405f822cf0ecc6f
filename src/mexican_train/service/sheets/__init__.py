"""Score sheets: stored, edited with a token, and followed live."""
