// Wrong: finds a largest assignment, but names only the rooms with empty places as the shortage.
#include <algorithm>
#include <iostream>
#include <vector>

using Lists = std::vector<std::vector<int>>;

bool seat(int teacher, const Lists& lists, Lists& staff, std::vector<int>& empty, std::vector<bool>& is_visited) {
    for (const int room : lists[teacher]) {
        if (is_visited[room]) continue;
        is_visited[room] = true;
        if (empty[room] > 0) {
            --empty[room];
            staff[room].push_back(teacher);
            return true;
        }
        for (int& proctor : staff[room]) {
            if (!seat(proctor, lists, staff, empty, is_visited)) continue;
            proctor = teacher;
            return true;
        }
    }
    return false;
}

int main() {
    int rooms = 0;
    int teachers = 0;
    std::cin >> rooms >> teachers;
    std::vector<int> empty(rooms + 1);
    for (int room = 1; room <= rooms; ++room) std::cin >> empty[room];
    Lists lists(teachers);
    Lists staff(rooms + 1);
    for (int teacher = 0; teacher < teachers; ++teacher) {
        std::size_t length = 0;
        std::cin >> length;
        lists[teacher].resize(length);
        for (int& room : lists[teacher]) std::cin >> room;
        std::vector<bool> is_visited(rooms + 1);
        seat(teacher, lists, staff, empty, is_visited);
    }
    std::vector<int> unfilled;
    std::vector<int> room_of(teachers);
    for (int room = 1; room <= rooms; ++room) {
        if (empty[room] > 0) unfilled.push_back(room);
        for (const int teacher : staff[room]) room_of[teacher] = room;
    }
    if (unfilled.empty()) {
        std::cout << "YES\n";
        for (const int room : room_of) std::cout << room << ' ';
    } else {
        std::cout << "NO\n" << unfilled.size() << '\n';
        for (const int room : unfilled) std::cout << room << ' ';
    }
}
