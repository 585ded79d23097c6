"""Wrong: forbids a move between two creaky steps only if they are next to each other."""


def main() -> None:
    input()
    places = "." + input()
    ways = [0, 0, 1]
    for below, step in zip(places, places[1:]):
        short_move = 0 if below == step == "x" else ways[-1]
        ways.append((short_move + ways[-2] + ways[-3]) % {{modulus}})
    print(ways[-1])


if __name__ == "__main__":
    main()
