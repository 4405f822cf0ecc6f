class ArenaError(Exception):
    """Why a contest cannot start or go on, in a sentence."""
