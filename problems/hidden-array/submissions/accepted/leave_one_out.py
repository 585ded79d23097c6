"""Leave out each of the first k + 1 positions in turn. As k is odd, the replies XOR to the XOR of those values,
which gives each of them. Every other value takes one more question: n questions, O(nk) time."""
from functools import reduce
from operator import xor


def ask(positions: list[str]) -> int:
    print("?", " ".join(positions), flush=True)
    return int(input())


def main() -> None:
    n, k, _ = map(int, input().split())
    positions = [str(i) for i in range(1, n + 1)]
    replies = [ask(positions[:i] + positions[i + 1:k + 1]) for i in range(k + 1)]
    total = reduce(xor, replies)
    values = [total ^ reply for reply in replies]
    known = reduce(xor, values[:k - 1], 0)
    for position in positions[k + 1:]:
        values.append(ask(positions[:k - 1] + [position]) ^ known)
    print("!", " ".join(map(str, values)), flush=True)


if __name__ == "__main__":
    main()
