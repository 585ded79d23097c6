"""Wrong: reads the lengths as floating-point numbers, which lose their last digits."""
import sys

TABLE_SIZE = 1200


def stretch_numbers() -> list[int]:
    numbers = [0, 0, 1]
    # Bit v of a mask says that some two stretches of a given total length have the XOR v.
    shorter_splits = 0
    for bare in range(2, TABLE_SIZE - 1):
        splits = 0
        for left in range(1, bare // 2 + 1):
            splits |= 1 << (numbers[left] ^ numbers[bare - left])
        reached = splits | shorter_splits
        numbers.append((~reached & (reached + 1)).bit_length() - 1)
        shorter_splits = splits
    return numbers


def proven_period(numbers: list[int]) -> tuple[int, int]:
    for period in range(1, len(numbers)):
        start = len(numbers) - period
        while start > 1 and numbers[start - 1] == numbers[start - 1 + period]:
            start -= 1
        if 2 * (start + period) + 2 <= len(numbers):
            return start, period
    raise ValueError("the table is too short to prove a period")


def main() -> None:
    numbers = stretch_numbers()
    start, period = proven_period(numbers)
    for game in sys.stdin.buffer.read().splitlines()[2::2]:
        total = 0
        for length in (int(float(token)) for token in game.split()):
            total ^= numbers[min(length, start + (length - start) % period)]
        print("First" if total else "Second")


if __name__ == "__main__":
    main()
