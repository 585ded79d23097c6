"""Three steps swap two registers. Walking along each cycle of p, every swap puts one word in its place. O(n)."""


def main() -> None:
    n = int(input())
    source = [0] + [int(token) for token in input().split()]
    done = [False] * (n + 1)
    steps = []
    for start in range(1, n + 1):
        x = start
        while not done[x]:
            done[x] = True
            y = source[x]
            if y != start:
                steps += [f"{x} {y}", f"{y} {x}", f"{x} {y}"]
            x = y
    print("\n".join([str(len(steps))] + steps))


if __name__ == "__main__":
    main()
