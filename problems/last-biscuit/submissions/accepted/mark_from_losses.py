"""Goes up through the plates like a sieve. An unmarked plate is a loss, and marks every plate that can move to it as a
win. O(N + T)."""


def main() -> None:
    small, large = map(int, input().split())
    input()
    plates = [int(token) for token in input().split()]
    largest = max(plates)
    wins = [False] * (largest + 1)
    for plate in range(1, largest + 1):
        if wins[plate]:
            continue
        for before in (plate + 1, plate + small, plate + large, 2 * plate):
            if before <= largest:
                wins[before] = True
    print("\n".join("First" if wins[plate] else "Second" for plate in plates))


if __name__ == "__main__":
    main()
