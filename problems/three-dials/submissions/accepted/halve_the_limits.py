"""Chooses the lowest bit of each dial, and halves what is left of the four limits.

Each limit has at most two values on a level, so a safe takes O(log max(A, B, C)) steps.
"""
MODULUS = {{modulus}}
COLUMNS = [(0, 0, 0), (0, 1, 1), (1, 0, 1), (1, 1, 0)]


def count_settings(limits: list[int]) -> int:
    ways = {(limits[0], limits[1], limits[2], limits[3]): 1}
    for _ in range(max(limits[:3]).bit_length()):
        halved: dict[tuple[int, int, int, int], int] = {}
        for (first, second, third, clicks), count in ways.items():
            for x, y, z in COLUMNS:
                if x <= first and y <= second and z <= third and x + y + z <= clicks:
                    rest = ((first - x) >> 1, (second - y) >> 1, (third - z) >> 1, (clicks - x - y - z) >> 1)
                    halved[rest] = (halved.get(rest, 0) + count) % MODULUS
        ways = halved
    return sum(ways.values()) % MODULUS


def main() -> None:
    for _ in range(int(input())):
        print(count_settings([int(token) for token in input().split()]))


if __name__ == "__main__":
    main()
