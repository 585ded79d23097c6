"""Sweep r, keeping a basis that prefers the latest stations: its vectors from station l on span the range [l, r].
O(60 (n + q))."""
import sys

BITS = 60


class Basis:
    def __init__(self) -> None:
        self.vectors = [0] * BITS  # By top bit.
        self.stations = [0] * BITS  # The earliest station that each vector uses.

    def insert(self, value: int, station: int) -> None:
        vectors, stations = self.vectors, self.stations
        for bit in range(BITS - 1, -1, -1):
            has_bit = value >> bit & 1
            if stations[bit] < station * has_bit:
                vectors[bit], value = value, vectors[bit]
                stations[bit], station = station, stations[bit]
                if value == 0:
                    return
            value ^= vectors[bit] * has_bit

    def maximise(self, value: int, first_station: int) -> int:
        for bit in range(BITS - 1, -1, -1):
            if self.stations[bit] >= first_station:
                value ^= self.vectors[bit] * (~value >> bit & 1)
        return value


def main() -> None:
    read = sys.stdin.buffer.readline
    n, q = map(int, read().split())
    codes = [int(token) for token in read().split()]
    leaving: list[list[int]] = [[] for _ in range(n + 1)]
    boarded = [0] * q
    tickets = [0] * q
    for passenger in range(q):
        left, right, ticket = read().split()
        leaving[int(right)].append(passenger)
        boarded[passenger] = int(left)
        tickets[passenger] = int(ticket)
    basis = Basis()
    for station, code in enumerate(codes, 1):
        basis.insert(code, station)
        for passenger in leaving[station]:
            tickets[passenger] = basis.maximise(tickets[passenger], boarded[passenger])
    print("\n".join(map(str, tickets)))


if __name__ == "__main__":
    main()
