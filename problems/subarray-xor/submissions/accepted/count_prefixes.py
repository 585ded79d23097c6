"""A stretch has the XOR k when the prefix XORs at its ends differ by k, so count earlier prefixes. Expected O(n)."""
import random
import sys


def main() -> None:
    read = sys.stdin.buffer.readline
    _, k = map(int, read().split())
    prefix = random.getrandbits(30)  # Any start will do, and a random one upsets inputs made to collide in a dict.
    seen = {prefix: 1}
    stretches = 0
    for token in read().split():
        prefix ^= int(token)
        stretches += seen.get(prefix ^ k, 0)
        seen[prefix] = seen.get(prefix, 0) + 1
    print(stretches)


if __name__ == "__main__":
    main()
