"""Wrong: the search is recursive, and a deep tree passes Python's limit on recursion."""
import sys


def main() -> None:
    count, questions = map(int, sys.stdin.readline().split())
    cables: list[list[tuple[int, int]]] = [[] for _ in range(count + 1)]
    for _ in range(count - 1):
        first, second, key = map(int, sys.stdin.readline().split())
        cables[first].append((second, key))
        cables[second].append((first, key))
    from_root = [0] * (count + 1)

    def search(here: int, parent: int) -> None:
        for child, weight in cables[here]:
            if child != parent:
                from_root[child] = from_root[here] ^ weight
                search(child, here)

    search(1, 0)
    answers = []
    for _ in range(questions):
        source, target = map(int, sys.stdin.readline().split())
        answers.append(str(from_root[source] ^ from_root[target]))
    print("\n".join(answers))


main()
