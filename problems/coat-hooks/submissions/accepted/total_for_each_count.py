"""Sorts the arrivals and the departures by time. Adds up the seconds for each number of coats. O(n log n)."""


def main() -> None:
    n = int(input())
    # An event is a pair: the time, and the change in the number of coats.
    events = []
    for _ in range(n):
        arrival, departure = map(int, input().split())
        events.append((arrival, 1))
        events.append((departure, -1))
    # This sorts by time. At equal times, -1 comes before 1, so departures come first.
    events.sort()

    # seconds[k] is the total time with exactly k coats on the hooks.
    seconds = [0] * (n + 1)
    coats = 0
    hooks = 0
    last_time = 0
    for time, change in events:
        # The number of coats has not changed since the last event.
        seconds[coats] += time - last_time
        last_time = time
        coats += change
        hooks = max(hooks, coats)
    print(hooks, seconds[hooks])


if __name__ == "__main__":
    main()
