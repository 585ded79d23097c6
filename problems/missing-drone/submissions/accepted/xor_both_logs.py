"""In the XOR of both logs, every drone that came back cancels itself. O(n)."""
import sys


def main() -> None:
    sys.stdin.buffer.readline()
    missing = 0
    for log in sys.stdin.buffer:
        for token in log.split():
            missing ^= int(token)
    print(missing)


if __name__ == "__main__":
    main()
