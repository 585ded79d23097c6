"""In a depth-first tree, a stem is a bridge if no other stem jumps over it. A bridge adds 1 to the number below it, and
every other stem XORs 1 into that number. A second pass moves the root. O(n + m)."""
import sys


def depth_first(knots: int, ends: list[int]) -> tuple[list[int], list[int]]:
    """Returns the knots in the order of their first visits, and their parents. Stem i has the ends 2i and 2i + 1."""
    first = [-1] * knots
    following = [-1] * len(ends)
    for end, knot in enumerate(ends):
        following[end] = first[knot]
        first[knot] = end
    order = [0]
    parent = [-1] * knots
    knot = 0
    while knot >= 0:
        end = first[knot]
        if end < 0:
            knot = parent[knot]
            continue
        first[knot] = following[end]
        other = ends[end ^ 1]
        if other != 0 and parent[other] < 0:
            parent[other] = knot
            order.append(other)
            knot = other
    return order, parent


def main() -> None:
    knots = int(sys.stdin.buffer.readline().split()[0])
    ends = [int(token) - 1 for token in sys.stdin.buffer.read().split()]
    order, parent = depth_first(knots, ends)
    visit = [0] * knots
    for time, knot in enumerate(order):
        visit[knot] = time

    # Every stem is first counted as a loop at its upper end. `covers` will count the stems that leave each subtree.
    number = [0] * knots
    covers = [0] * knots
    for end in range(0, len(ends), 2):
        upper, lower = ends[end], ends[end + 1]
        if visit[upper] > visit[lower]:
            upper, lower = lower, upper
        number[upper] ^= 1
        covers[lower] += 1
        covers[upper] -= 1
    for knot in order[:0:-1]:
        covers[parent[knot]] += covers[knot]
        number[parent[knot]] ^= (number[knot] + 1) ^ 1 if covers[knot] == 1 else number[knot]

    for knot in order[1:]:
        if covers[knot] == 1:
            number[knot] ^= (number[parent[knot]] ^ (number[knot] + 1)) + 1
        else:
            number[knot] = number[parent[knot]]
    print(" ".join(map(str, number)))


if __name__ == "__main__":
    main()
