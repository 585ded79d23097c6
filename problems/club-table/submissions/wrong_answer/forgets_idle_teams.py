"""Wrong: leaves out the teams that have played no matches."""


def points(margin: int) -> int:
    return 4 if margin > 0 else {0: 2, -1: 1}.get(margin, 0)


def main() -> None:
    _, matches = map(int, input().split())
    margins: dict[str, list[int]] = {name: [] for name in input().split()}
    for _ in range(matches):
        first, first_goals, second_goals, second = input().split()
        margin = int(first_goals) - int(second_goals)
        margins[first].append(margin)
        margins[second].append(-margin)

    merit = {name: (sum(map(points, own)), -len(own), sum(own)) for name, own in margins.items() if own}
    places = {name: 1 + sum(other > own for other in merit.values()) for name, own in merit.items()}
    for name in sorted(places, key=lambda team: (places[team], team)):
        print(places[name], name, merit[name][0])


if __name__ == "__main__":
    main()
