"""The bit tricks, against Python's own sets and counters."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from renao.core import bits
from renao.core.chance import seeded
from renao.core.pile import Pile
from renao.core.words import WordSet, move_of

pytestmark = pytest.mark.uncompiled
repeatable = settings(derandomize=True, deadline=None, database=None, max_examples=40)

members = st.sampled_from([0, 1, 61]) | st.integers(0, 61)
sets = st.sets(members)
heaps = st.dictionaries(members, st.integers(1, 15), max_size=12).map(Counter)


def pile_of(heap):
    pile = Pile()
    pile.fill(list(heap.elements()))
    return pile


def assert_holds(pile, heap):
    assert pile.cards() == sorted(heap.elements())
    assert pile.size == heap.total()
    assert pile.kinds() == bits.mask_of(+heap)
    assert [pile.count(card) for card in range(62)] == [heap[card] for card in range(62)]


@repeatable
@given(sets | sets.map(lambda missing: set(range(62)) - missing))
def test_a_mask_is_a_set(numbers):
    mask = bits.mask_of(numbers)
    assert bits.count(mask) == len(numbers)
    assert bits.members(mask) == sorted(numbers)
    assert [bits.nth(mask, index) for index in range(len(numbers))] == sorted(numbers)
    assert {number for number in range(-70, 130) if bits.has(mask, number)} == numbers


@repeatable
@given(heaps)
def test_a_pile_is_a_multiset_with_an_index_for_each_copy(heap):
    pile = pile_of(heap)
    assert_holds(pile, heap)
    assert Counter(pile.at(index) for index in range(pile.size)) == heap


@repeatable
@given(heaps, heaps)
def test_removing_cards_leaves_the_rest_and_spares_a_copy(heap, unwanted):
    pile = pile_of(heap)
    twin = pile.copy()
    for card in (heap & unwanted).elements():
        pile.remove(card)
    assert_holds(pile, heap - unwanted)
    assert_holds(twin, heap)


@repeatable
@given(heaps, sets)
def test_some_kinds_can_be_counted_and_poured_out(heap, kinds):
    chosen = Counter({card: heap[card] for card in kinds})
    source, target, mask = pile_of(heap), Pile(), bits.mask_of(kinds)
    assert source.cards(mask) == sorted(chosen.elements())
    assert source.count_all(mask) == source.pour(mask, target) == chosen.total()
    assert_holds(source, heap - chosen)
    assert_holds(target, chosen)


def test_pouring_carries_for_every_pair_of_counts():
    for poured in range(16):
        for there in range(16 - poured):
            target = pile_of(Counter({61: there}))
            pile_of(Counter({61: poured})).pour(-1, target)
            assert_holds(target, Counter({61: poured + there}))


@repeatable
@given(st.lists(st.integers(0, 123), min_size=1, max_size=8))
def test_a_move_is_a_list_of_words(words):
    move = move_of(words)
    assert (move.words(), move.last()) == (words, words[-1])
    move.pop()
    move.push(0)
    assert move.words() == [*words[:-1], 0]


@repeatable
@given(st.sets(st.sampled_from([61, 62, 123]) | st.integers(0, 123)))
def test_a_word_set_is_a_set(words):
    offered = WordSet()
    for word in words:
        offered.add(word)
    assert offered.words() == [offered.at(i) for i in range(offered.size())] == sorted(words)
    assert {word for word in range(124) if offered.has(word)} == words
    assert offered.is_empty() == (not words)


def test_each_copy_is_as_likely_to_be_drawn_as_any_other():
    heap, chance = Counter({0: 1, 7: 2, 30: 5, 61: 12}), seeded(0)
    pile = pile_of(heap)
    drawn = Counter(chance.pick(pile) for _ in range(10_000))
    chi_squared = sum((drawn[card] - 500 * n) ** 2 / (500 * n) for card, n in heap.items())
    assert chi_squared < 16.3  # p = 0.001 at three degrees of freedom
