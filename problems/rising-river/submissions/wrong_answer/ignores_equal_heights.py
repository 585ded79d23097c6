"""Wrong: counts the villages at the moment of the join, before the other roads of the same height are added."""
import sys


def main() -> None:
    rows = [[int(token) for token in line.split()] for line in sys.stdin.buffer]
    villages, road_count, _ = rows[0]
    parent = list(range(villages + 1))
    size = [1] * (villages + 1)
    moment = [road_count] * (villages + 1)
    answer = [""] * (villages + 1)
    for now, (first, second, height) in enumerate(sorted(rows[1:road_count + 1], key=lambda road: -road[2])):
        while parent[first] != first:
            first = parent[first]
        while parent[second] != second:
            second = parent[second]
        if first != second:
            small, large = (first, second) if size[first] < size[second] else (second, first)
            parent[small] = large
            size[large] += size[small]
            moment[small] = now
            answer[small] = f"{height} {size[large]}"
    lines = []
    for first, second in rows[road_count + 1:]:
        last = first
        while first != second:
            last, second = (first, second) if moment[first] < moment[second] else (second, first)
            first = parent[last]
        lines.append(answer[last])
    print("\n".join(lines))


if __name__ == "__main__":
    main()
