"""Pairs cancel under XOR. O(n) time; reading in blocks keeps a million tokens from being in memory at once."""
import sys


def main() -> None:
    sys.stdin.buffer.readline()
    unpaired = 0
    unfinished = b""
    while block := sys.stdin.buffer.read(1 << 16):
        finished, _, unfinished = (unfinished + block).rpartition(b" ")
        for token in finished.split():
            unpaired ^= int(token)
    print(unpaired ^ int(unfinished))


main()
