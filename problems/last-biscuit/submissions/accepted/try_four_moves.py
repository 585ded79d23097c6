"""Fills a table of wins, from small plates to large plates. All the games use the same table. O(N + T)."""


def main() -> None:
    a, b = map(int, input().split())
    input()  # We do not need the number of games.
    plates = list(map(int, input().split()))
    largest = max(plates)

    # wins[n] is True if the guest who must move wins with n biscuits.
    wins = [False] * (largest + 1)
    # The plate is empty, so the other guest took the last biscuit and lost.
    wins[0] = True

    # Try the four moves. We win if one of them makes the other guest lose.
    for n in range(1, largest + 1):
        if not wins[n - 1]:
            wins[n] = True
        if n >= a and not wins[n - a]:
            wins[n] = True
        if n >= b and not wins[n - b]:
            wins[n] = True
        if n % 2 == 0 and not wins[n // 2]:
            wins[n] = True

    for n in plates:
        if wins[n]:
            print("First")
        else:
            print("Second")


if __name__ == "__main__":
    main()
