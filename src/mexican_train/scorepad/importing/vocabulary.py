"""The words that score sheets use as headings, in English and a few of its neighbours."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache

from .grid import MOST_CELLS

LONGEST_HEADING = 50
TO_COME = "to come"  # In our exports, a score still missing from a round that is begun.


class Heading(Enum):
    ROUND = auto()
    ENGINE = auto()
    PLAYER = auto()
    SCORE = auto()
    TOTAL = auto()
    SUBTOTAL = auto()
    START = auto()
    LEFT = auto()
    STARTER = auto()
    WINNER = auto()
    ASIDE = auto()  # Anything else that is known not to be a player or a round.


LABELS = (Heading.ROUND, Heading.ENGINE, Heading.PLAYER)
TOTALS = (Heading.TOTAL, Heading.SUBTOTAL)

ROUND_WORDS = "round|rnd|rd|r|hand|game|deal|runde|spiel|ronda|mano|manche|tour|ronde|runda|rodada|turno"
ENGINE_WORDS = "double|dbl|db|d|engine|domino|dominoe|tile|station|hub|spinner|doppel|pasch|doble|mula|dubbel"
PLAYER_WORDS = "player|name|team|seat|spieler|jugador|nombre|joueur|nom|speler|naam"
_TOTAL_WORDS = "totals?|ttl|summe|gesamt|somme|totaal|totale|totalt"

# These are also names, so only what stands under them can make them headings.
ALSO_NAMES = ("ronda", "runda", "mano", "mula", "nom", "pasch", "r", "d", "db")

# No other word here may be a likely name, as Max, Min, Win and Mark are.
_PATTERNS = {
    Heading.ROUND: (
        rf"({ROUND_WORDS})s?( (no|nr|number|players?|names?))?|(players?|names?) rounds?|no|nr|#"
        r"|unnamed 0"  # What pandas calls a first column that has no head.
    ),
    Heading.ENGINE: rf"((round|start|starting) )?({ENGINE_WORDS})s?",
    Heading.PLAYER: rf"(first )?({PLAYER_WORDS})s?( names?)?",
    Heading.SCORE: r"(round |hand )?(scores?|points?|pts|pips|punkte|puntos)",
    Heading.SUBTOTAL: (
        r"sub ?totals?( .*)?|(.* )?(running|cumulative|cum|so far)( totals?| scores?)?|"
        r"half ?(time|way)( .*)?"
        rf"|zwischensumme|sous total|after .*\d.*|({_TOTAL_WORDS}) (after|so far|to|at)\b.*"
        r"|(first|second|1st|2nd) half( total)?"
    ),
    Heading.TOTAL: (
        rf"(.* )?({_TOTAL_WORDS})( .*)?|sum( of .*)?|tot|suma|summa"
        r"|final( scores?)?|overall|results?|endstand"
    ),
    Heading.START: r"start|start(ing|s)? (total|score|points|with)|handicap|(carried|brought) (over|forward)",
    Heading.LEFT: r"left early",
    Heading.STARTER: r"starter|starts|started( by)?|first player|who start(s|ed)",
    Heading.WINNER: r"((round|game|overall|the) )?(winners?|won by|sieger|gewinner|ganador|gagnant|winnaar)",
    Heading.ASIDE: (
        r"(?!total .* wins)(.* )?(wins|won)|win count|winning .*|times out|"
        r"(.* )?(average|avg)|last name|surname|table|"
        r"((final|current) )?(place|rank|ranking|position|standings?)"
        r"|pos|platz|average( .*)?|avg( .*)?|mean|median|(best|worst|highest|lowest|high|low) (round|score)"
        r"|best|worst|highest|lowest|maximum|minimum|behind( .*)?|difference|diff|gap|leader|zeroe?s"
        r"|zero rounds|total (zeros|outs|rounds)|"
        r"outs|went out|who went out|notes?|comments?|remarks?|date|datum|time|timestamp"
        r"|location|dealer|blocked|tiles (each|left|drawn)|hand size|boneyard|rounds played|played|scorer"
        r"|scorekeeper|column ?\d+|index"
    ),
}
# Last, since other headings have "total" in them too.
_ORDER = sorted(_PATTERNS, key=lambda heading: heading is Heading.TOTAL)
_ANY_HEADING = re.compile("|".join(f"(?P<{kind.name}>{_PATTERNS[kind]})" for kind in _ORDER))


@lru_cache(MOST_CELLS)
def folded(text: str) -> str:
    """Lower-case words with single spaces: no accents and no punctuation."""
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c)
    )
    return " ".join(re.findall(r"[^\W_]+", letters)) or letters


@lru_cache(MOST_CELLS)
def heading(text: str) -> Heading | None:
    if text.startswith(("'", "=")) or len(text) > LONGEST_HEADING:
        return None  # A player called Total, as our exports mark one; or =SUM(A1); or a note.
    words = folded(text)
    if not re.fullmatch(r".+ (total|running)", words):
        words = folded(without_note(text))
    found = words not in ALSO_NAMES and _ANY_HEADING.fullmatch(words)
    return Heading[found.lastgroup] if found and found.lastgroup else None


def without_note(text: str) -> str:
    """Total, of "Total (lowest wins)"."""
    return re.sub(r"(?<=\w) ?\(.*\)$", "", text)


def is_placeholder(text: str) -> bool:
    """As "Player 5" is, on a form with room for more than are playing."""
    return bool(re.fullmatch(rf"({PLAYER_WORDS}|p) ?\d+", folded(text)))
