"""Seats one teacher at a time by a breadth-first search for a room with an empty place. If places stay empty, the rooms
that no free teacher can reach are a shortage. O(n (r + K)), where K is the total length of the lists."""


def search(starts: list[int], lists: list[list[int]], staff: list[list[int]], needs: list[int]) -> dict[int, int]:
    """For each room reached, the teacher who would move in. It stops at the first room with an empty place."""
    newcomer: dict[int, int] = {}
    queue = starts[:]
    for teacher in queue:
        for room in lists[teacher]:
            if room not in newcomer:
                newcomer[room] = teacher
                if len(staff[room]) < needs[room]:
                    return newcomer
                queue += staff[room]
    return newcomer


def main() -> None:
    rooms, teachers = map(int, input().split())
    needs = [0] + [int(token) for token in input().split()]
    lists = [[int(token) for token in input().split()[1:]] for _ in range(teachers)]
    staff: list[list[int]] = [[] for _ in needs]
    room_of = [0] * teachers
    for teacher in range(teachers):
        newcomer = search([teacher], lists, staff, needs)
        room = next((room for room in newcomer if len(staff[room]) < needs[room]), 0)
        while room != 0:
            mover = newcomer[room]
            staff[room].append(mover)
            room_of[mover], room = room, room_of[mover]
            if room != 0:
                staff[room].remove(mover)

    free = [teacher for teacher in range(teachers) if room_of[teacher] == 0]
    if teachers - len(free) == sum(needs):
        print("YES")
        print(*room_of)
    else:
        reached = search(free, lists, staff, needs)
        shortage = [room for room in range(1, rooms + 1) if room not in reached]
        print("NO", len(shortage), sep="\n")
        print(*shortage)


if __name__ == "__main__":
    main()
