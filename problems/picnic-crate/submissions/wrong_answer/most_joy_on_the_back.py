"""Wrong: always ties the thing with the most joy on the back, even if it would take little room in the crate."""


def main() -> None:
    count, capacity = map(int, input().split())
    things = [tuple(map(int, input().split())) for _ in range(count)]
    things.sort(key=lambda thing: (thing[1], thing[0]))
    back_joy = things.pop()[1]
    lightest = [0]
    for weight, joy in things:
        lightest += [capacity + 1] * joy
        for total in range(len(lightest) - 1, joy - 1, -1):
            lightest[total] = min(lightest[total], lightest[total - joy] + weight)
    print(back_joy + max(joy for joy, weight in enumerate(lightest) if weight <= capacity))


if __name__ == "__main__":
    main()
