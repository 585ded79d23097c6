# Wrong: keeps only the states from which the empty state can be reached again. It loses the closed walks in every
# other strongly connected component.
MODULUS = {{modulus}}


def multiply(left: list[list[int]], right: list[list[int]]) -> list[list[int]]:
    columns = list(zip(*right))
    result = [[0] * len(left) for _ in left]
    for row, entries in zip(left, result):
        for place, column in enumerate(columns):
            total = 0
            for x, y in zip(row, column):
                total = (total + x * y) % MODULUS
            entries[place] = total
    return result


def main() -> None:
    places, letters, count = map(int, input().split())
    words = tuple(input() for _ in range(count))
    moves: dict[str, list[str]] = {word[:length]: [] for word in words for length in range(len(word))}
    for state, targets in moves.items():
        for letter in range(letters):
            text = state + chr(ord("a") + letter)
            if not text.endswith(words):
                while text not in moves:
                    text = text[1:]
                targets.append(text)

    kept = [""]
    for target in kept:
        kept.extend([state for state in moves if target in moves[state] and state not in kept])
    matrix = [[moves[state].count(target) for target in kept] for state in kept]
    power = matrix
    for bit in bin(places)[3:]:
        power = multiply(power, power)
        if bit == "1":
            power = multiply(power, matrix)
    print(sum(row[place] for place, row in enumerate(power)) % MODULUS)


main()
