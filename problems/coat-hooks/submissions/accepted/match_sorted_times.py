"""Sorts the arrivals and the departures separately. h hooks are enough if arrival i + h is never before departure i,
and they are all in use from arrival i + h - 1 until departure i. O(n log n)."""
import sys


def main() -> None:
    numbers = list(map(int, sys.stdin.buffer.read().split()))
    arrivals = sorted(numbers[1::2])
    departures = sorted(numbers[2::2])
    hooks = 1
    for place, departure in enumerate(departures):
        while place + hooks < len(arrivals) and arrivals[place + hooks] < departure:
            hooks += 1
    print(hooks, sum(max(0, end - start) for start, end in zip(arrivals[hooks - 1:], departures)))


if __name__ == "__main__":
    main()
