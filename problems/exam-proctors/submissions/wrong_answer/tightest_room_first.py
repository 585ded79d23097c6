"""Wrong: always serves the room with the fewest teachers to spare, takes the teacher with the fewest other choices, and
never moves anyone. When it is stuck, it names all the rooms that compete with that room."""


def main() -> None:
    rooms, teachers = map(int, input().split())
    empty = [0] + [int(token) for token in input().split()]
    lists = [[int(token) for token in input().split()[1:]] for _ in range(teachers)]
    willing: list[list[int]] = [[] for _ in empty]
    for teacher, listed in enumerate(lists):
        for room in listed:
            willing[room].append(teacher)
    free = [len(group) for group in willing]
    room_of = [0] * teachers
    while any(empty):
        room = min((room for room in range(rooms + 1) if empty[room]), key=lambda room: free[room] - empty[room])
        if free[room] == 0:
            shortage = [room]
            for member in shortage:
                shortage += {room_of[teacher] for teacher in willing[member]}.difference(shortage, [0])
            print("NO", len(shortage), *shortage)
            return
        choices = [teacher for teacher in willing[room] if room_of[teacher] == 0]
        chosen = min(choices, key=lambda teacher: sum(empty[other] > 0 for other in lists[teacher]))
        room_of[chosen] = room
        empty[room] -= 1
        for other in lists[chosen]:
            free[other] -= 1
    print("YES", *room_of)


if __name__ == "__main__":
    main()
