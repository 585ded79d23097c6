"""Builds each row from its inputs, and shares nothing. The chip is correct, but far over par. O(n m)."""


def main() -> None:
    inputs, count, _ = map(int, input().split())
    gates = []
    for _ in range(count):
        wire, *others = [place for place, digit in enumerate(input(), 1) if digit == "1"]
        for other in others:
            gates.append(f"{wire} {other}")
            wire = inputs + len(gates)
    print(len(gates))
    print("\n".join(gates))


if __name__ == "__main__":
    main()
