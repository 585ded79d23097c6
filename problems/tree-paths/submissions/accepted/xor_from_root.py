"""Find the XOR from station 1 to every station. In the XOR of two of those, the shared part cancels. O(n + q)."""
import sys


def main() -> None:
    read = sys.stdin.buffer.readline
    n, q = map(int, read().split())
    cables: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for _ in range(n - 1):
        u, v, key = map(int, read().split())
        cables[u].append((v, key))
        cables[v].append((u, key))
    from_root = [-1] * (n + 1)
    from_root[1] = 0
    queue = [1]
    for station in queue:
        for other, key in cables[station]:
            if from_root[other] < 0:
                from_root[other] = from_root[station] ^ key
                queue.append(other)
    answers = []
    for _ in range(q):
        source, target = read().split()
        answers.append(from_root[int(source)] ^ from_root[int(target)])
    print("\n".join(map(str, answers)))


if __name__ == "__main__":
    main()
