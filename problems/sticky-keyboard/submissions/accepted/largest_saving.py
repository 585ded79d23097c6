"""Starts by missing all of s and adding all of t, and finds the pairs of letters that save the most. O(nm)."""


def main() -> None:
    wrong, missed, extra, sticky = map(int, input().split())
    text = input()
    screen = input()
    total = missed * len(text)
    # The largest saving with each prefix of s, and the letters of t so far.
    saving = [0] * (len(text) + 1)
    for before, shown in zip(" " + screen, screen):
        added = min(extra, sticky) if before == shown else extra
        total += added
        earlier = saving[:]
        for place, letter in enumerate(text):
            paired = earlier[place] + missed + added - wrong * (letter != shown)
            saving[place + 1] = max(paired, max(saving[place], earlier[place + 1]))
    print(total - saving[-1])


if __name__ == "__main__":
    main()
