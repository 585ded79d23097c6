"""Kogge-Stone: track which spans of bits make a carry and which pass one on, and double the spans.
At most 5 ceil(log2 w) + 2 instructions for w > 1, which is 32 for w = 64."""

A, B, MAKES, PASSES, SCRATCH = range(5)


def main() -> None:
    width = int(input().split()[0])
    print("AND", MAKES, A, B)
    print("XOR", A, A, B)
    passes = A  # For spans of one bit this is a ^ b, which must survive for the last instruction.
    span = 1
    while span < width:
        print("SHL", SCRATCH, MAKES, span)
        print("AND", SCRATCH, SCRATCH, passes)
        print("OR", MAKES, MAKES, SCRATCH)
        if 2 * span < width:
            print("SHL", SCRATCH, passes, span)
            print("AND", PASSES, passes, SCRATCH)
            passes = PASSES
        span *= 2
    print("SHL", MAKES, MAKES, 1)
    print("XOR", A, A, MAKES)


if __name__ == "__main__":
    main()
