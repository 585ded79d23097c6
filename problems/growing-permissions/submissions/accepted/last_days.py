"""Keeps the permissions in order of the last day that gave them. If the k-th latest of those days is d, then d of the
contracts that end today have at least k permissions. O(n m)."""
import sys


def main() -> None:
    days, permissions = map(int, sys.stdin.buffer.readline().split())
    last_day = [0] * permissions
    latest_first = list(range(permissions))
    at_least = [days * (days + 1) // 2] + [0] * (permissions + 1)
    for day, token in enumerate(sys.stdin.buffer.readline().split(), 1):
        given = int(token)
        # Swapping the given permissions towards the front keeps the others in order.
        back = permissions - 1
        for place in range(permissions - 1, -1, -1):
            permission = latest_first[place]
            if given >> permission & 1:
                last_day[permission] = day
            else:
                latest_first[place] = latest_first[back]
                latest_first[back] = permission
                back -= 1
        for place in range(permissions):
            at_least[place + 1] += last_day[latest_first[place]]
    print(*(at_least[size] - at_least[size + 1] for size in range(permissions + 1)))


if __name__ == "__main__":
    main()
