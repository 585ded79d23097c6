"""A joint's Grundy number is the XOR of (Grundy number + 1) over its children, and the bamboo must match the root's.
Peel leaves off, keeping only the XOR of each joint's neighbours. O(n)."""
import sys

ROOT = 1


def main() -> None:
    numbers = list(map(int, sys.stdin.buffer.read().split()))
    n = numbers[0]
    degree = [0] * (n + 1)
    neighbours = [0] * (n + 1)
    for i in range(1, len(numbers), 2):
        u, v = numbers[i], numbers[i + 1]
        degree[u] += 1
        degree[v] += 1
        neighbours[u] ^= v
        neighbours[v] ^= u
    grundy = [0] * (n + 1)
    leaves = [joint for joint in range(ROOT + 1, n + 1) if degree[joint] == 1]
    for leaf in leaves:
        parent = neighbours[leaf]
        grundy[parent] ^= grundy[leaf] + 1
        neighbours[parent] ^= leaf
        degree[parent] -= 1
        if degree[parent] == 1 and parent != ROOT:
            leaves.append(parent)
    print(grundy[ROOT])


if __name__ == "__main__":
    main()
