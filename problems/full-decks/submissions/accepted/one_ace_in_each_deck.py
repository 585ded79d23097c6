"""Each deck has one card with the number 1, so those cards count the decks. Sums of random keys test the rest.

The keys have 43 bits, so that every sum fits in a machine word. O(n + q).
"""
import random
import sys


def main() -> None:
    cards, ranges = map(int, sys.stdin.buffer.readline().split())
    keys = [int(random.random() * (1 << 43)) for _ in range(cards + 1)]
    deck_keys = [0] * (cards + 1)
    key_sums = [0] * (cards + 1)
    aces = [0] * (cards + 1)
    for place, token in enumerate(sys.stdin.buffer.readline().split(), 1):
        number = int(token)
        deck_keys[place] = deck_keys[place - 1] + keys[place]
        key_sums[place] = key_sums[place - 1] + keys[number]
        aces[place] = aces[place - 1] + (number == 1)
    answers = []
    for _ in range(ranges):
        tokens = sys.stdin.buffer.readline().split()
        begin, end = int(tokens[0]) - 1, int(tokens[1])
        decks = aces[end] - aces[begin]
        is_full = decks > 0 and key_sums[end] - key_sums[begin] == decks * deck_keys[(end - begin) // decks]
        answers.append(decks if is_full else 0)
    print("\n".join(map(str, answers)))


if __name__ == "__main__":
    main()
