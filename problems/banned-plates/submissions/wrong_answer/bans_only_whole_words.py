"""Wrong: a state is banned only if it is a word itself, so a word inside a longer word can go unnoticed."""
MODULUS = {{modulus}}
Matrix = list[list[int]]


def product(left: Matrix, right: Matrix) -> Matrix:
    result = [[0] * len(left) for _ in left]
    for row, sums in zip(left, result):
        for factor, other in zip(row, right):
            for column in range(len(other) if factor else 0):
                sums[column] = (sums[column] + factor * other[column]) % MODULUS
    return result


def main() -> None:
    places, letters, count = map(int, input().split())
    words = [input() for _ in range(count)]
    states = sorted({word[:length] for word in words for length in range(len(word) + 1)})
    moves = [[0] * len(states) for _ in states]
    for state, row in zip(states, moves):
        for letter in "abcdefghijklmnopqrstuvwxyz"[:letters]:
            target = max((end for end in states if (state + letter).endswith(end)), key=len)
            row[states.index(target)] += target not in words
    walks = moves
    for digit in bin(places)[3:]:
        walks = product(walks, walks)
        if digit == "1":
            walks = product(moves, walks)
    print(sum(row[state] for state, row in enumerate(walks)) % MODULUS)


if __name__ == "__main__":
    main()
