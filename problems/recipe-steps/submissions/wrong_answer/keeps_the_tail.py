"""Wrong: prints its whole backward walk as the circle, with the steps that only lead out of the circle."""
import sys


def main() -> None:
    numbers = map(int, sys.stdin.buffer.read().split())
    steps = next(numbers)
    rule_count = next(numbers)
    durations = [next(numbers) for _ in range(steps)]
    rules: list[list[tuple[int, int]]] = [[] for _ in range(steps)]
    blockers = [0] * steps
    for _ in range(rule_count):
        before, after, wait = next(numbers) - 1, next(numbers) - 1, next(numbers)
        rules[before].append((after, wait))
        blockers[after] += 1
    starts = [0] * steps
    order = [step for step in range(steps) if blockers[step] == 0]
    for step in order:
        for after, wait in rules[step]:
            starts[after] = max(starts[after], starts[step] + durations[step] + wait)
            blockers[after] -= 1
            if blockers[after] == 0:
                order.append(after)
    if len(order) == steps:
        print("YES", max(start + duration for start, duration in zip(starts, durations)), " ".join(map(str, starts)))
        return
    waits_for = {after: step for step in range(steps) if blockers[step] > 0 for after, _ in rules[step]}
    walk = []
    step = min(waits_for)
    while step in waits_for:
        walk.append(step + 1)
        step = waits_for.pop(step)
    print("NO", len(walk), " ".join(map(str, reversed(walk))))


if __name__ == "__main__":
    main()
