// Tries every set of rooms as a shortage, and then every assignment. Exponential, so it gives up on a large school.
#include <iostream>
#include <vector>

constexpr int most_rooms = 12;
constexpr int most_teachers = 12;

// Each list is a mask of rooms. Returns whether the teachers from `teacher` on can fill the `empty` places.
bool assign(const std::vector<int>& lists, std::size_t teacher, std::vector<int>& empty, std::vector<int>& room_of) {
    if (teacher == lists.size()) return empty == std::vector<int>(empty.size());
    for (std::size_t room = 0; room < empty.size(); ++room) {
        if ((lists[teacher] >> room & 1) == 0 || empty[room] == 0) continue;
        --empty[room];
        room_of[teacher] = static_cast<int>(room) + 1;
        if (assign(lists, teacher + 1, empty, room_of)) return true;
        ++empty[room];
    }
    room_of[teacher] = 0;
    return assign(lists, teacher + 1, empty, room_of);
}

int main() {
    int rooms = 0;
    int teachers = 0;
    std::cin >> rooms >> teachers;
    if (rooms > most_rooms || teachers > most_teachers) {
        std::cerr << "too many rooms or teachers\n";
        return 1;
    }
    std::vector<int> needs(rooms);
    for (int& need : needs) std::cin >> need;
    std::vector<int> lists(teachers);
    for (int& list : lists) {
        int length = 0;
        std::cin >> length;
        for (int index = 0, room = 0; index < length && std::cin >> room; ++index) list |= 1 << (room - 1);
    }
    for (int set = 1; set < 1 << rooms; ++set) {
        std::vector<int> chosen;
        int lacking = 0;
        for (int room = 0; room < rooms; ++room) {
            if ((set >> room & 1) == 0) continue;
            chosen.push_back(room + 1);
            lacking += needs[room];
        }
        for (const int list : lists) {
            if ((list & set) != 0) --lacking;
        }
        if (lacking <= 0) continue;
        std::cout << "NO\n" << chosen.size() << '\n';
        for (const int room : chosen) std::cout << room << ' ';
        return 0;
    }
    std::vector<int> room_of(teachers);
    assign(lists, 0, needs, room_of);
    std::cout << "YES\n";
    for (const int room : room_of) std::cout << room << ' ';
}
