"""What a heading says, by its words in English and a few of its neighbours, or by a mark such as [=]."""

import re
import unicodedata
from enum import Enum
from functools import lru_cache

from .grid import MOST_CELLS

LONGEST_HEADING = 50


class Heading(Enum):
    """The value is its mark, which our exports add where the reader's language has words that we lack."""

    ROUND = "#"
    PLAYER = "@"
    SCORE = "0"
    START = "+"
    LEFT = "x"
    STARTER = ">"
    WINNER = "*"
    ASIDE = "-"  # Anything else that is known not to be a player or a round.
    TOTAL = "="  # Last, since other headings have "total" in them too.


CORNERS = (Heading.ROUND, Heading.PLAYER)
ROUND_WORDS = "round|rnd|rd|r|hand|game|deal|runde|spiel|ronda|mano|manche|tour|ronde|runda|rodada|turno"
ENGINE_WORDS = "double|dbl|db|d|engine|domino|dominoe|tile|station|hub|spinner|doppel|pasch|doble|mula|dubbel"
_PLAYER_WORDS = "player|name|team|seat|spieler|jugador|nombre|joueur|nom|speler|naam"
# These are also names, so only what stands under them can make them headings.
ALSO_NAMES = ("ronda", "runda", "mano", "mula", "nom", "pasch", "r", "d", "db")

# Words may be added but never taken out: exports leave out the marks of these, and guard names like them.
_PATTERNS = {
    Heading.ROUND: (
        rf"({ROUND_WORDS}|partida|partie)s?( (no|nr|number|players?|names?))?|(players?|names?) rounds?"
        rf"|no|nr|#|((round|start|starting) )?({ENGINE_WORDS})s?|unnamed 0"  # The last is what pandas writes.
    ),
    Heading.PLAYER: rf"(first )?({_PLAYER_WORDS})s?( names?)?",
    Heading.SCORE: r"(round |hand )?(scores?|points?|pts|pips|punkte|puntos)",
    Heading.START: r"start|start(ing|s)? (total|score|points|with)|handicap|(carried|brought) (over|forward)",
    Heading.LEFT: r"left early",
    Heading.STARTER: r"starter|starts|started( by)?|first player|who start(s|ed)",
    Heading.WINNER: r"((round|game|overall|the) )?(winners?|won by|sieger|gewinner|ganador|gagnant|winnaar)",
    Heading.ASIDE: (
        r"(?!total .* wins)(.* )?(wins|won)|win count|winning .*|times out|(.* )?(average|avg)( .*)?"
        r"|mean|median|last name|surname|table"
        r"|((final|current) )?(place|rank|ranking|position|standings?)|pos|platz"
        r"|(best|worst|highest|lowest|high|low) (round|score)|best|worst|highest|lowest|maximum|minimum"
        r"|behind( .*)?|difference|diff|gap|leader|zeroe?s|zero rounds|total (zeros|outs|rounds)|outs"
        r"|(who )?went out|notes?|comments?|remarks?|date|datum|time|timestamp|minut(es|en|os)|mins|duration"
        r"|location|dealer|blocked|tiles (each|left|drawn)|hand size|boneyard|(rounds )?played|scorer"
        r"|scorekeeper|column ?\d+|index"
    ),
    Heading.TOTAL: (
        r"(.* )?(totals?|ttl|summe|gesamt|somme|totaal|totale|totalt)( .*)?|sum( of .*)?|tot|summ?a|overall"
        r"|final( scores?)?|results?|endstand|sub ?totals?( .*)?|zwischensumme|after .*\d.*"
        r"|half ?(time|way)( .*)?|(.* )?(running|cumulative|cum|so far)( scores?)?"
        r"|(first|second|1st|2nd) half"
    ),
}
_ANY_HEADING = re.compile("|".join(f"(?P<{kind.name}>{_PATTERNS[kind]})" for kind in Heading))


@lru_cache(MOST_CELLS)
def folded(text: str) -> str:
    """Lower-case words with single spaces: no accents and no punctuation."""
    parts = unicodedata.normalize("NFKD", text.casefold())
    letters = "".join(part for part in parts if not unicodedata.combining(part))
    return " ".join(re.findall(r"[^\W_]+", letters)) or letters


def mark(text: str) -> str | None:
    """9-9, of "Pasch 9 [9-9]"."""
    found = re.search(r" \[([^\[\]]+)\]$", text)
    return found[1] if found and not text.startswith("'") else None


@lru_cache(MOST_CELLS)
def heading(text: str) -> Heading | None:
    if marked := next((kind for kind in Heading if kind.value == mark(text)), None):
        return marked
    if text.startswith(("'", "=")) or len(text) > LONGEST_HEADING:
        return None  # A player called Total, as our exports write one; or =SUM(A1); or a note.
    if re.search(r"[^\W\ds]-won$", text):
        return None  # Ji-won, but not games-won.
    words = folded(text if folded(text).endswith((" total", " running")) else without_note(text))
    found = words not in ALSO_NAMES and _ANY_HEADING.fullmatch(words)
    return Heading[found.lastgroup] if found and found.lastgroup else None


def without_note(text: str) -> str:
    """Total, of "Total (lowest wins)"."""
    return re.sub(r"(?<=\w) ?\(.*\)$", "", text)


def is_placeholder(text: str) -> bool:
    """As "Player 5" is, on a form with room for more than are playing."""
    return bool(re.fullmatch(rf"({_PLAYER_WORDS}|p) ?\d+", folded(text)))
