"""A walk is any one path plus any XOR of reachable cycles, so maximise over a basis of the cycles. O(n + 60 m)."""
import sys

BITS = 60
UNREACHED = -1


def insert(basis: list[int], value: int) -> None:
    for bit in range(BITS - 1, -1, -1):
        if basis[bit] == 0 and value >> bit & 1:
            basis[bit] = value
            return
        value ^= basis[bit] * (value >> bit & 1)


def path_values(n: int, ends: list[int], weights: list[int]) -> list[int]:
    """Return the XOR along one path from island 1 to each island. Bridge i joins ends[2i] and ends[2i + 1]."""
    exits: list[list[int]] = [[] for _ in range(n + 1)]
    for end, island in enumerate(ends):
        exits[island].append(end)
    path = [UNREACHED] * (n + 1)
    path[1] = 0
    queue = [1]
    for island in queue:
        for end in exits[island]:
            other = ends[end ^ 1]
            if path[other] == UNREACHED:
                path[other] = path[island] ^ weights[end // 2]
                queue.append(other)
    return path


def main() -> None:
    read = sys.stdin.buffer.readline
    n, m = map(int, read().split())
    ends = []
    weights = []
    for _ in range(m):
        u, v, w = read().split()
        ends.append(int(u))
        ends.append(int(v))
        weights.append(int(w))
    path = path_values(n, ends, weights)
    if path[n] == UNREACHED:
        print(-1)
        return
    basis = [0] * BITS
    for i, weight in enumerate(weights):
        if path[ends[2 * i]] != UNREACHED:
            insert(basis, path[ends[2 * i]] ^ weight ^ path[ends[2 * i + 1]])
    best = path[n]
    for vector in reversed(basis):
        best = max(best, best ^ vector)
    print(best)


if __name__ == "__main__":
    main()
