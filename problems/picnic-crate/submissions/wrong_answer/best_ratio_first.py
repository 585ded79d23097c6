"""Wrong: tries each thing on the back, but fills the crate greedily in the order of joy per gram."""


def greedy_joy(things: list[tuple[int, ...]], room: int) -> int:
    total = 0
    for weight, joy in things:
        if weight <= room:
            room -= weight
            total += joy
    return total


def main() -> None:
    count, capacity = map(int, input().split())
    things = [tuple(map(int, input().split())) for _ in range(count)]
    things.sort(key=lambda thing: thing[0] / thing[1])
    print(max(things[back][1] + greedy_joy(things[:back] + things[back + 1:], capacity) for back in range(count)))


if __name__ == "__main__":
    main()
