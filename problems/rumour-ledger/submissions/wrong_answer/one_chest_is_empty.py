"""Wrong: leaves one chest of each group empty, although another choice may need fewer coins."""
import sys


def main() -> None:
    chests = int(sys.stdin.readline().split()[0])
    group = [[chest] for chest in range(chests + 1)]
    coins = [0] * (chests + 1)
    verdicts = []
    for line in sys.stdin:
        first, second, claim = map(int, line.split())
        error = coins[first] ^ coins[second] ^ claim
        smaller, larger = sorted((group[first], group[second]), key=len)
        verdicts.append("N" if smaller is larger and error else "Y")
        if smaller is not larger:
            larger.extend(smaller)
            for chest in smaller:
                group[chest] = larger
                coins[chest] ^= error
    print("".join(verdicts))
    print(sum(coins))


if __name__ == "__main__":
    main()
