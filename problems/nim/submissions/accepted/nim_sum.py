"""The first player wins exactly when the XOR of the piles is not 0. O(n) a game."""
import sys


def main() -> None:
    for _ in range(int(sys.stdin.readline())):
        sys.stdin.readline()
        nim_sum = 0
        for pile in sys.stdin.readline().split():
            nim_sum ^= int(pile)
        print("First" if nim_sum else "Second")


main()
