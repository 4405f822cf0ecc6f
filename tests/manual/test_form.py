from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mexican_train.manual import form
from mexican_train.manual.draft import Draft
from mexican_train.manual.switches import DESCRIBED
from mexican_train.rules import RulesError
from mexican_train.rules.presets import PRESETS
from mexican_train.rules.switches import RANGES
from tests.kit import seeds

players = st.integers(2, 14)


def random_choice(rng):
    """Often unplayable, as a link or a lobby that has grown may be."""
    names = rng.sample(list(DESCRIBED), rng.randint(0, len(DESCRIBED)))
    values = {name: rng.choice(RANGES.get(name) or DESCRIBED[name].offered) for name in names}
    return Draft(rng.choice(list(PRESETS)), values)


choices = seeds.map(lambda seed: random_choice(Random(seed)))


def answers(name, draft, players=4):
    return next(question.answers for question in form.questions(draft, players) if question.name == name)


@settings(max_examples=200)
@given(choices, players)
def test_any_choice_has_a_nearest_that_can_be_played_and_says_what_changed(draft, players):
    nearest = draft.nearest(players)
    assert nearest.problem(players) is None
    assert (nearest == draft) == (draft.problem(players) is None)
    assert bool(form.what_changes(draft, nearest, players)) == (nearest != draft)


@settings(max_examples=30)
@given(choices, players)
def test_the_form_offers_exactly_what_can_be_played(draft, players):
    draft = draft.nearest(players)
    offers = list(form.preset_offers(draft, players))
    for question in form.questions(draft, players):
        assert [answer.obstacle for answer in question.answers if answer.is_chosen] == [None]
        offers += question.answers
    for offer in offers:
        assert (offer.obstacle is None) == (offer.leads_to.problem(players) is None)


def test_an_obstacle_names_the_question_in_the_way():
    holder = answers("starter", Draft())[2]
    assert str(holder.obstacle) == f"First change your answer to “{DESCRIBED['engine'].question}”"


def test_numbers_that_cannot_be_played_are_not_listed():
    assert [str(answer.label) for answer in answers("highest", Draft(), players=14)] == [
        "To suit the number of players",
        "Double-18, 190 tiles",
    ]


def test_a_number_that_the_form_would_not_offer_is_still_shown_as_chosen():
    last = answers("double_blank", Draft("classic", {"double_blank": 33}))[-1]
    assert (str(last.label), last.is_chosen) == ("33 points", True)


def test_going_back_to_the_presets_answer_leaves_no_change():
    assert Draft("quick").answering("rounds", None).switches == {"rounds": None}
    assert Draft("quick", {"rounds": None}).answering("rounds", 1) == Draft("quick")


def test_a_preset_that_seats_too_few_keeps_its_way_of_playing():
    nearest = Draft("boxed", {"double_blank": 50}).nearest(9)
    assert nearest == Draft("classic", {**PRESETS["boxed"].switches, "double_blank": 50})
    assert list(map(str, form.what_changes(Draft("boxed", {"double_blank": 50}), nearest, 9))) == [
        "Deal 11 tiles to each player.",
        "Use a double-15 set of 136 tiles.",
    ]


def test_only_the_answer_that_clashes_is_given_up():
    draft = Draft("classic", {"hand_size": 20, "rounds": 3, "opening": "free"})
    assert draft.nearest(6) == draft.without("hand_size")


@pytest.mark.parametrize(
    ("preset", "switches", "reason"),
    [
        ("clob", {}, "Did you mean club"),
        ("classic", {"openning": "free"}, "Did you mean opening"),
        ("classic", {"opening": "singel"}, "Did you mean single"),
        ("classic", {"players": 3}, "There is no rule"),
    ],
)
def test_what_is_unknown_is_refused_with_the_nearest_name(preset, switches, reason):
    with pytest.raises(RulesError, match=reason):
        Draft(preset, switches)
