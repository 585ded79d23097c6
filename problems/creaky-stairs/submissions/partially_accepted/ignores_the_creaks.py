"""Subtask 2: when no step creaks, each count is the sum of the three before it. O(n)."""


def main() -> None:
    ways = [0, 0, 1]
    for _ in range(int(input())):
        ways.append(sum(ways[-3:]) % {{modulus}})
    print(ways[-1])


if __name__ == "__main__":
    main()
