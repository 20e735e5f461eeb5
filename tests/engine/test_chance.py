from collections import Counter

from grimdeck.engine.bits import top_first
from grimdeck.engine.chance import FOR_BOTS, FOR_DEALING, Chance, seeded


def test_the_generator_is_sfc32():
    a, b, c, counter = 0xDEADBEEF, 0xFFFFFFFF, 0x80000001, 0xFFFFFFFE
    chance = Chance(a, b, c, counter)
    for _ in range(1000):
        word = (a + b + counter) % 2**32
        a, b, c, counter = b ^ b // 2**9, 9 * c % 2**32, (c * 2**21 + c // 2**11 + word) % 2**32, counter + 1
        assert chance.word() == word


def test_every_bit_of_a_seed_matters_and_so_does_its_purpose():
    seeds = [0, *(1 << place for place in range(128))]
    words = {seeded(seed, purpose).word() for seed in seeds for purpose in (FOR_DEALING, FOR_BOTS)}
    assert len(words) == 2 * len(seeds)


def test_shuffles_are_even():
    chance = seeded(1, FOR_DEALING)
    for shuffle in (lambda: chance.shuffled([1, 2, 3]), lambda: top_first(chance.pile(1, 3))):
        orders = Counter(tuple(shuffle()) for _ in range(6000))
        assert len(orders) == 6
        assert all(900 < count < 1100 for count in orders.values())
