"""The word at position k is k ^ (k >> 1), and the XOR of all right shifts of a word undoes that. O(n) a query."""
import sys


def position_of(word: int) -> int:
    for shift in (1, 2, 4, 8, 16, 32):
        word ^= word >> shift
    return word


def main() -> None:
    tokens = sys.stdin.read().split()
    n = int(tokens[0])
    lines = []
    for kind, argument in zip(tokens[2::2], tokens[3::2]):
        if kind == "encode":
            position = int(argument)
            lines.append(format(position ^ position >> 1, "b").zfill(n))
        else:
            lines.append(str(position_of(int(argument, 2))))
    print("\n".join(lines))


if __name__ == "__main__":
    main()
