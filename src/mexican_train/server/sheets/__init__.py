"""Score sheets on the server: stored, edited with a token, and followed live."""
