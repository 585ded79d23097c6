"""Wrong: covers each row with earlier rows that lie inside it, as if the gates were OR. Where two of those rows
overlap, the shared inputs cancel."""


def main() -> None:
    inputs, count, _ = map(int, input().split())
    rows = [int(input()[::-1], 2) for _ in range(count)]
    wire_of = {1 << place: place + 1 for place in range(inputs)}
    gates = []
    for row in sorted(rows):
        covered = wire = 0
        for part in sorted(wire_of, reverse=True):
            if part & ~row or not part & ~covered:
                continue
            if covered:
                gates.append(f"{wire} {wire_of[part]}")
            wire = inputs + len(gates) if covered else wire_of[part]
            covered |= part
        wire_of[row] = wire
    print(len(gates))
    print("\n".join(gates))


if __name__ == "__main__":
    main()
