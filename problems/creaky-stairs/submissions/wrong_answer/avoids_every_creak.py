"""Wrong: never lands on a creaky step, although a single creak is allowed."""


def main() -> None:
    input()
    ways = [0, 0, 1]
    for step in input():
        ways.append(0 if step == "x" else sum(ways[-3:]) % {{modulus}})
    print(ways[-1])


if __name__ == "__main__":
    main()
