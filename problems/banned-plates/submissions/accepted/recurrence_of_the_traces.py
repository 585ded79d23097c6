"""Counts the closed walks of up to S steps, and gets a linear recurrence for them from Newton's identities.

O(k S^3 + S^2 log n) for S letters in the words.
"""
MODULUS = {{modulus}}


def safe_moves(words: list[str], letters: int) -> list[list[int]]:
    """For each prefix of a word that ends with no word, the prefixes of that kind to which a letter leads."""
    prefixes = sorted({word[:length] for word in words for length in range(len(word) + 1)})
    safe = [prefix for prefix in prefixes if not prefix.endswith(tuple(words))]
    numbers = {prefix: number for number, prefix in enumerate(safe)}
    moves: list[list[int]] = [[] for _ in safe]
    for prefix, targets in zip(safe, moves):
        for letter in range(letters):
            text = prefix + chr(ord("a") + letter)
            if text.endswith(tuple(words)):
                continue
            while text not in numbers:
                text = text[1:]
            targets.append(numbers[text])
    return moves


def closed_walks(moves: list[list[int]]) -> list[int]:
    """The number of closed walks of each length from 0 to the number of states."""
    size = len(moves)
    traces = [size] + [0] * size
    for start in range(size):
        walks = [int(state == start) for state in range(size)]
        for length in range(1, size + 1):
            longer = [0] * size
            for state, targets in enumerate(moves):
                for target in targets:
                    longer[target] += walks[state]
            walks = [count % MODULUS for count in longer]
            traces[length] = (traces[length] + walks[start]) % MODULUS
    return traces


def recurrence_of(traces: list[int]) -> list[int]:
    """The factors with which the last trace, the one before it, and so on, add up to the next trace."""
    factors: list[int] = []
    for length in range(1, len(traces)):
        known = sum(factor * traces[length - back] % MODULUS for back, factor in enumerate(factors, 1))
        factors.append((traces[length] - known) * pow(length, MODULUS - 2, MODULUS) % MODULUS)
    return factors


def shares_of(length: int, factors: list[int]) -> list[int]:
    """The factors with which the first traces add up to the trace for this length."""
    if length == 0:
        return [1]
    half = shares_of(length // 2, factors)
    shares = [0] * (2 * len(half))
    for first, left in enumerate(half, length % 2):
        for second, right in enumerate(half):
            shares[first + second] = (shares[first + second] + left * right) % MODULUS
    while len(shares) > len(factors):
        highest = shares.pop()
        for back, factor in enumerate(factors, 1):
            shares[-back] = (shares[-back] + highest * factor) % MODULUS
    return shares


def main() -> None:
    places, letters, count = map(int, input().split())
    traces = closed_walks(safe_moves([input() for _ in range(count)], letters))
    shares = shares_of(places, recurrence_of(traces))
    print(sum(share * trace for share, trace in zip(shares, traces)) % MODULUS)


if __name__ == "__main__":
    main()
