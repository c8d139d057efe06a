"""What is said for a better guess is true, as trying every code shows."""

from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_qt.coach.facts import Edge, Grade
from mastermind_qt.coach.review import review_row
from mastermind_qt.core import Turn
from tests.solver import naive


@settings(max_examples=150)
@given(naive.positions(naive.TINY_SIZES), st.data())
def test_the_reason_given_for_a_better_guess_is_true(position, data):
    rules, earlier = position
    codes, row = naive.possible(rules, earlier), len(earlier)
    guess = data.draw(st.sampled_from(naive.all_guesses(rules)))
    feedback = rules.answer(data.draw(st.sampled_from(codes)), guess)

    def sizes(tried):
        return {answer: len(part) for answer, part in naive.parts(rules, codes, tried).items()}

    def left(tried):
        return [sizes(tried)[rules.answer(code, tried)] * (code != tried) for code in codes]

    def cost(tried):
        return naive.cost_of(rules, codes, tried, rules.rows - row)

    review = review_row(rules, [*earlier, Turn(guess, feedback)], row)

    assert dict(review.split) == sizes(guess)
    assert not review.probe or (guess not in codes and review.grade in (Grade.BEST, Grade.GOOD))
    assert (review.edge is None) == (review.better is None)
    if better := review.better:
        assert dict(review.better_split) == sizes(better)
        worst = review.better_split[0].size, review.split[0].size
        assert {
            Edge.COULD_WIN: better in codes and guess not in codes,
            Edge.SMALLER_WORST: max(left(better)) == worst[0] < worst[1] == max(left(guess)),
            Edge.MORE_ANSWERS: len(sizes(better)) > len(sizes(guess)),
            Edge.FEWER_ON_AVERAGE: sum(left(better)) < sum(left(guess)),
            Edge.EASIER_AFTERWARDS: cost(better) < cost(guess),
        }[review.edge]
