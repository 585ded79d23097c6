"""Answers a question with the usual single pass, which keeps the best sums that end at the current game. The pass jumps
over whole nodes of a segment tree. A "lenient" sum may leave out one game. O(n + q log n)."""
import sys

TOTAL, WORST, PREFIX, LENIENT_PREFIX, SUFFIX, LENIENT_SUFFIX, BEST = range(7)
FIELDS = 8


def larger(one: int, other: int) -> int:
    """Like max, but with no branch. PyPy compiles each path through the branches of a loop separately."""
    difference = one - other
    return one - (difference & difference >> 63)


class Season:
    """The fields of node v start at FIELDS * v in one flat list. WORST is the lowest score, or 0 if that is lower."""

    def __init__(self, scores: list[int]) -> None:
        self.count = len(scores)
        self.nodes = [0] * (2 * FIELDS * self.count)
        for game, score in enumerate(scores):
            self.set_leaf(game, score)
        for node in range(self.count - 1, 0, -1):
            self.refresh(node)

    def set_leaf(self, game: int, score: int) -> None:
        at = FIELDS * (self.count + game)
        gain = larger(score, 0)
        self.nodes[at + TOTAL] = score
        self.nodes[at + WORST] = score - gain
        self.nodes[at + PREFIX] = self.nodes[at + LENIENT_PREFIX] = gain
        self.nodes[at + SUFFIX] = self.nodes[at + LENIENT_SUFFIX] = gain
        self.nodes[at + BEST] = gain

    def refresh(self, node: int) -> None:
        nodes = self.nodes
        at = FIELDS * node
        left = 2 * at
        right = left + FIELDS
        nodes[at + TOTAL] = nodes[left + TOTAL] + nodes[right + TOTAL]
        nodes[at + WORST] = -larger(-nodes[left + WORST], -nodes[right + WORST])
        plain, lenient = nodes[right + PREFIX], nodes[right + LENIENT_PREFIX]
        nodes[at + PREFIX] = self.plain_across(left, PREFIX, plain)
        nodes[at + LENIENT_PREFIX] = self.lenient_across(left, LENIENT_PREFIX, plain, lenient)
        plain, lenient = nodes[left + SUFFIX], nodes[left + LENIENT_SUFFIX]
        nodes[at + SUFFIX] = self.plain_across(right, SUFFIX, plain)
        nodes[at + LENIENT_SUFFIX] = self.lenient_across(right, LENIENT_SUFFIX, plain, lenient)
        nodes[at + BEST] = larger(nodes[left + BEST], self.best_into(right, plain, lenient))

    def plain_across(self, at: int, field: int, plain: int) -> int:
        """The best sum at the far end of a node, when the sum `plain` arrives at its near end."""
        return larger(self.nodes[at + field], plain + self.nodes[at + TOTAL])

    def lenient_across(self, at: int, field: int, plain: int, lenient: int) -> int:
        arriving = larger(lenient, plain - self.nodes[at + WORST])
        return larger(self.nodes[at + field], arriving + self.nodes[at + TOTAL])

    def best_into(self, at: int, plain: int, lenient: int) -> int:
        """The best streak that ends in a node, when these sums arrive from the left."""
        continued = larger(lenient + self.nodes[at + PREFIX], plain + self.nodes[at + LENIENT_PREFIX])
        return larger(self.nodes[at + BEST], continued)

    def correct(self, game: int, score: int) -> None:
        self.set_leaf(game, score)
        node = (self.count + game) // 2
        while node > 0:
            self.refresh(node)
            node //= 2

    def best_streak(self, begin: int, end: int) -> int:
        plain = lenient = best = 0
        begin += self.count
        end += self.count
        while begin < end:
            # The widest node that starts at `begin` and stays in the range.
            level = min(begin & -begin, end - begin).bit_length() - 1
            at = FIELDS * (begin >> level)
            best = larger(best, self.best_into(at, plain, lenient))
            lenient = self.lenient_across(at, LENIENT_SUFFIX, plain, lenient)
            plain = self.plain_across(at, SUFFIX, plain)
            begin += 1 << level
        return best


def main() -> None:
    _, requests = map(int, sys.stdin.buffer.readline().split())
    season = Season(list(map(int, sys.stdin.buffer.readline().split())))
    answers = []
    for _ in range(requests):
        request, first, second = sys.stdin.buffer.readline().split()
        if request == b"1":
            season.correct(int(first) - 1, int(second))
        else:
            answers.append(season.best_streak(int(first) - 1, int(second)))
    print("\n".join(map(str, answers)))


if __name__ == "__main__":
    main()
