"""Starts with the whole network, and splits a block in halves for as long as it holds a trusted address. O(n w)."""


def cover(start: int, size: int, trusted: list[int], rules: list[str]) -> None:
    if not trusted:
        rules.append(f"{start} {size}")
    elif size > 1:
        half = size // 2
        cover(start, half, [address for address in trusted if not address & half], rules)
        cover(start + half, half, [address for address in trusted if address & half], rules)


def main() -> None:
    bits, _ = map(int, input().split())
    trusted = [int(token) for token in input().split()]
    rules: list[str] = []
    cover(0, 1 << bits, trusted, rules)
    print(len(rules))
    print("\n".join(rules))


if __name__ == "__main__":
    main()
