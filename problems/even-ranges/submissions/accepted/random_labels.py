"""Give each pattern a random 62-bit label: a range pairs up when the prefix XORs at its ends are equal.
Expected O(n), and wrong with a probability of about n^2 / 2^63."""
import random
import sys


def main() -> None:
    patterns = sys.stdin.buffer.read().split()[1:]
    labels: dict[bytes, int] = {}
    seen = {0: 1}
    prefix = ranges = 0
    for pattern in patterns:
        if pattern not in labels:
            labels[pattern] = random.getrandbits(31) << 31 | random.getrandbits(31)
        prefix ^= labels[pattern]
        earlier = seen.get(prefix, 0)
        ranges += earlier
        seen[prefix] = earlier + 1
    print(ranges)


if __name__ == "__main__":
    main()
