"""In order of due time, adds each book that fits, and otherwise exchanges it for a longer chosen book. O(n log n)."""
import heapq
import sys


def main() -> None:
    count = int(sys.stdin.buffer.readline())
    lengths = []
    keys = []  # One integer holds both the due time and the book, since plain integers sort fastest.
    for book in range(count):
        tokens = sys.stdin.buffer.readline().split()
        lengths.append(int(tokens[0]))
        keys.append(int(tokens[1]) * count + book)
    keys.sort()

    negated: list[int] = []
    total = 0
    for key in keys:
        minutes = lengths[key % count]
        if total + minutes <= key // count:
            heapq.heappush(negated, -minutes)
            total += minutes
        else:
            total += minutes + heapq.heappushpop(negated, -minutes)
    print(len(negated), total)


if __name__ == "__main__":
    main()
