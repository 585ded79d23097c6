"""Goes through the highest post of each column from left to right, and merges steps until their slopes fall. The rope
is these steps, the two heights at the ends, and half of a circle. O(n log n)."""
import sys
from math import fsum, hypot, pi

# A post is packed into one integer, since sorting tuples is much slower.
Y_BITS = 30
Y_MASK = (1 << Y_BITS) - 1


def main() -> None:
    read = sys.stdin.buffer.readline
    count, radius = map(int, read().split())
    posts = []
    for _ in range(count):
        x, y = read().split()
        posts.append(int(x) << Y_BITS | int(y))
    posts.sort()
    tops = [post for post, after in zip(posts, posts[1:]) if post >> Y_BITS != after >> Y_BITS] + posts[-1:]

    runs: list[int] = []
    rises: list[int] = []
    for index in range(1, len(tops)):
        run = (tops[index] >> Y_BITS) - (tops[index - 1] >> Y_BITS)
        rise = (tops[index] & Y_MASK) - (tops[index - 1] & Y_MASK)
        while runs and rises[-1] * run < rise * runs[-1]:
            run += runs.pop()
            rise += rises.pop()
        runs.append(run)
        rises.append(rise)
    ends = (tops[0] & Y_MASK) + (tops[-1] & Y_MASK)
    print(f"{fsum(map(hypot, runs, rises)) + ends + pi * radius:.10f}")


if __name__ == "__main__":
    main()
