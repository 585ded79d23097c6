"""Every part of a quiet stretch is quiet, so a binary search finds the length. O((n + largest kind) log n)."""


def has_quiet_stretch(noises: list[int], length: int, allowed: int, threshold: int) -> bool:
    heard = [0] * (max(noises) + 1)
    annoying = 0
    for minute, noise in enumerate(noises):
        heard[noise] += 1
        annoying += heard[noise] == threshold
        if minute >= length:
            oldest = noises[minute - length]
            annoying -= heard[oldest] == threshold
            heard[oldest] -= 1
        if minute + 1 >= length and annoying <= allowed:
            return True
    return False


def main() -> None:
    count, allowed, threshold = map(int, input().split())
    noises = list(map(int, input().split()))
    possible = 0
    impossible = count + 1
    while impossible - possible > 1:
        length = (possible + impossible) // 2
        if has_quiet_stretch(noises, length, allowed, threshold):
            possible = length
        else:
            impossible = length
    print(possible)


if __name__ == "__main__":
    main()
