"""All disks XOR to 0, so the lost one is the XOR of the others, each read as one long integer. O(nm)."""
import sys


def main() -> None:
    _, size, *disks = sys.stdin.read().split()
    lost = 0
    for disk in disks:
        if disk != "?":
            lost ^= int.from_bytes(bytes.fromhex(disk), "big")
    print(lost.to_bytes(int(size), "big").hex())


if __name__ == "__main__":
    main()
