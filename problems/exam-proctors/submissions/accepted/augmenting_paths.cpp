// Fills one place at a time by a depth-first search for an augmenting path. The rooms that a failed search has visited
// are a shortage. O(n (r + K)), where K is the total length of the lists.
#include <algorithm>
#include <iostream>
#include <vector>

// Rooms count from 1, and a free teacher has room 0.
struct School {
    std::vector<std::vector<int>> willing;
    std::vector<int> room_of;
    std::vector<bool> is_visited;
};

bool add_proctor(School& school, int room) {
    if (school.is_visited[room]) return false;
    school.is_visited[room] = true;
    for (const int teacher : school.willing[room]) {
        if (school.room_of[teacher] == 0 || add_proctor(school, school.room_of[teacher])) {
            school.room_of[teacher] = room;
            return true;
        }
    }
    return false;
}

void print_list(const std::vector<int>& values) {
    for (std::size_t index = 0; index < values.size(); ++index) std::cout << (index == 0 ? "" : " ") << values[index];
    std::cout << '\n';
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int rooms = 0;
    int teachers = 0;
    std::cin >> rooms >> teachers;
    std::vector<int> needs(rooms + 1);
    for (int room = 1; room <= rooms; ++room) std::cin >> needs[room];
    School school;
    school.willing.resize(rooms + 1);
    school.room_of.resize(teachers);
    for (int teacher = 0; teacher < teachers; ++teacher) {
        int length = 0;
        std::cin >> length;
        for (int index = 0; index < length; ++index) {
            int room = 0;
            std::cin >> room;
            school.willing[room].push_back(teacher);
        }
    }
    for (int room = 1; room <= rooms; ++room) {
        for (int place = 0; place < needs[room]; ++place) {
            school.is_visited.assign(rooms + 1, false);
            if (add_proctor(school, room)) continue;
            std::vector<int> shortage;
            for (int other = 1; other <= rooms; ++other) {
                if (school.is_visited[other]) shortage.push_back(other);
            }
            std::cout << "NO\n" << shortage.size() << '\n';
            print_list(shortage);
            return 0;
        }
    }
    std::cout << "YES\n";
    print_list(school.room_of);
}
