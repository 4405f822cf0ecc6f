"""The words that score sheets use as headings, in English and a few of its neighbours."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache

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


ROUND_WORDS = "round|rnd|rd|r|hand|game|deal|runde|spiel|ronda|mano|manche|tour|ronde|runda|rodada|turno"
ENGINE_WORDS = "double|dbl|db|d|engine|domino|dominoe|tile|station|hub|spinner|doppel|pasch|doble|mula|dubbel"
PLAYER_WORDS = "player|name|team|seat|spieler|jugador|nombre|joueur|nom|speler|naam"
_TOTAL_WORDS = "totals?|tot|ttl|sum|summe|gesamt|suma|somme|totaal|totale|totalt|summa"

# No word here may be a likely name, as Max, Min, Win and Mark are.
_PATTERNS = {
    Heading.ROUND: (
        rf"(?!r$)({ROUND_WORDS})s?( (no|nr|number|players?|names?))?|(players?|names?) rounds?|no|nr|#"
        r"|unnamed 0"  # What pandas calls a first column that has no head.
    ),
    Heading.ENGINE: rf"((round|start|starting) )?(?!db?$)({ENGINE_WORDS})s?",
    Heading.PLAYER: rf"({PLAYER_WORDS})s?( names?)?",
    Heading.SCORE: r"(round |hand )?(scores?|points?|pts|pips|punkte|puntos)",
    Heading.SUBTOTAL: (
        r"sub ?totals?( .*)?|running( totals?| scores?)?|cumulative( .*)?|cum|so far|half ?(time|way)( .*)?"
        rf"|zwischensumme|sous total|after .*\d.*|({_TOTAL_WORDS}) (after|so far|to|at)\b.*|.* half( total)?"
    ),
    Heading.TOTAL: rf"(.* )?({_TOTAL_WORDS})( .*)?|final( scores?)?|overall|results?|endstand",
    Heading.START: r"start|start(ing|s)? (total|score|points|with)|handicap|(carried|brought) (over|forward)",
    Heading.LEFT: r"left early",
    Heading.STARTER: r"starter|starts|started( by)?|first player|who start(s|ed)",
    Heading.WINNER: r"((round|game|overall|the) )?(winners?|won by|sieger|gewinner|ganador|gagnant|winnaar)",
    Heading.ASIDE: (
        r"((rounds?|hands?|games?) )?(wins|won)|((final|current) )?(place|rank|ranking|position|standings?)"
        r"|pos|platz|average( .*)?|avg( .*)?|mean|median|(best|worst|highest|lowest|high|low) (round|score)"
        r"|best|worst|highest|lowest|maximum|minimum|behind( .*)?|difference|diff|gap|leader|zeroe?s"
        r"|zero rounds|outs|went out|who went out|notes?|comments?|remarks?|date|datum|time|timestamp"
        r"|location|dealer|blocked|tiles (each|left|drawn)|hand size|boneyard|rounds played|played|scorer"
        r"|scorekeeper|column ?\d+|index"
    ),
}
# Last, since other headings have "total" in them too.
_ORDER = sorted(_PATTERNS, key=lambda heading: heading is Heading.TOTAL)


@lru_cache(4096)
def folded(text: str) -> str:
    """Lower-case words with single spaces: no accents and no punctuation."""
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c)
    )
    return " ".join(re.findall(r"[^\W_]+", letters)) or letters


@lru_cache(4096)
def heading(text: str) -> Heading | None:
    if text.startswith(("'", "=")):
        return None  # A player called Total, as our exports mark one, or =SUM(A1).
    words = folded(re.sub(r"(?<=\w) ?\(.*\)$", "", text))
    if re.fullmatch(r"total (wins|zeros|outs|rounds( won)?)", words):
        return Heading.ASIDE
    return next((kind for kind in _ORDER if re.fullmatch(_PATTERNS[kind], words)), None)


def is_placeholder(text: str) -> bool:
    """As "Player 5" is, on a form with room for more than are playing."""
    return bool(re.fullmatch(rf"({PLAYER_WORDS}|p) ?\d+", folded(text)))
