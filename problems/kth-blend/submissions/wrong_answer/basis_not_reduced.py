"""Wrong: does not clear a new leading bit from the older values, so the blends come in the wrong order."""
import sys


def main() -> None:
    basis: list[int] = []
    for line in sys.stdin.readlines()[1:]:
        kind, shade, *wanted = map(int, line.split())
        if kind == 1:
            for value in reversed(basis):
                shade = min(shade, shade ^ value)
            if shade:
                basis = sorted(basis + [shade])
            continue
        position = blend = 0
        for bit in range(len(basis) - 1, -1, -1):
            if blend ^ basis[bit] < shade:
                blend ^= basis[bit]
                position += 1 << bit
        position += wanted[0] - (shade == 0)
        blend = 0
        for bit, value in enumerate(basis):
            blend ^= value * (position >> bit & 1)
        print(-1 if position >> len(basis) else blend)


if __name__ == "__main__":
    main()
