"""The Z-function tells how far each size of drum prints the pattern. The best size never shrinks. O(n)."""


def z_function(text: str) -> list[int]:
    matches = [0] * (len(text) + 1)
    left = right = 0
    for shift in range(1, len(text)):
        match = min(right - shift, matches[shift - left]) if shift < right else 0
        while shift + match < len(text) and text[match] == text[shift + match]:
            match += 1
        matches[shift] = match
        if shift + match > right:
            left, right = shift, shift + match
    return matches


def main() -> None:
    count, size = map(int, input().split())
    matches = z_function(input())
    total = 0
    for length in range(1, count + 1):
        while size + matches[size] < length:
            size += 1
        total += size
    print(total)


if __name__ == "__main__":
    main()
