"""Equal values cancel in the XOR of all. O(n) time; the input is read in blocks, so memory is O(1)."""
import sys

BLOCK_SIZE = 1 << 16


def main() -> None:
    stream = sys.stdin.buffer
    stream.readline()
    lonely = 0
    unfinished = b""
    while block := stream.read(BLOCK_SIZE):
        tokens = (unfinished + block).split(b" ")
        unfinished = tokens.pop()
        for token in tokens:
            lonely ^= int(token)
    print(lonely ^ int(unfinished))


if __name__ == "__main__":
    main()
