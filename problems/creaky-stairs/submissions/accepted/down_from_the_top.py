"""Counts the ways to finish from each step, from the top down, and keeps only the three steps above. O(n)."""
MODULUS = {{modulus}}


def main() -> None:
    input()
    places = "." + input()
    # The ways to finish from the three steps above. The second list has 0 for a creaky step.
    above = [1, 0, 0]
    quiet_above = [int(places[-1] == "."), 0, 0]
    for place in reversed(places[:-1]):
        ways = sum(above if place == "." else quiet_above) % MODULUS
        above = [ways] + above[:2]
        quiet_above = [ways if place == "." else 0] + quiet_above[:2]
    print(above[0])


if __name__ == "__main__":
    main()
