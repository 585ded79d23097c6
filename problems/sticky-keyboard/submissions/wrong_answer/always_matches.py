"""Wrong: always matches two equal last letters, as the usual edit distance may."""


def main() -> None:
    wrong, missed, extra, sticky = map(int, input().split())
    text = input()
    screen = input()
    column = [missed * passed for passed in range(len(text) + 1)]
    for before, shown in zip(" " + screen, screen):
        added = min(extra, sticky) if before == shown else extra
        left = column[:]
        column[0] += added
        for place, letter in enumerate(text):
            mistake = min(left[place] + wrong, min(column[place] + missed, left[place + 1] + added))
            column[place + 1] = left[place] if letter == shown else mistake
    print(column[-1])


if __name__ == "__main__":
    main()
