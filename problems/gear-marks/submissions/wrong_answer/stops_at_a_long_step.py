"""Wrong: once the step exceeds the spring, it keeps the only candidate without checking the remaining gears."""
from math import gcd


def answer(last: int, teeth: list[int], places: list[int]) -> str:
    first, step = 0, 1
    for gear, size in enumerate(teeth):
        if step > last:
            break
        shared = gcd(step, size)
        distance = (places[gear] if gear % 2 else -places[gear]) - first
        if distance % shared != 0:
            return "silent"
        cycle = size // shared
        first += distance // shared * pow(step // shared, -1, cycle) % cycle * step
        step *= cycle
    return "silent" if first > last else f"{first} {(last - first) // step + 1}"


def main() -> None:
    for _ in range(int(input())):
        header, teeth, places = ([int(token) for token in input().split()] for _ in range(3))
        print(answer(header[1], teeth, places))


if __name__ == "__main__":
    main()
