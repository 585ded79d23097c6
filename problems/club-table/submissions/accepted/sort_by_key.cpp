// Sorts the teams by a key that is smaller for a better team, and then by name. A new key starts a new place.
// O((n + m) log n).
#include <algorithm>
#include <iostream>
#include <map>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

using Key = std::tuple<int, int, int>;

struct Record {
    int points = 0;
    int matches = 0;
    int difference = 0;

    void add_match(int margin) {
        if (margin > 0) points += 4;
        if (margin == 0) points += 2;
        if (margin == -1) points += 1;
        ++matches;
        difference += margin;
    }

    Key key() const { return {-points, matches, -difference}; }
};

int main() {
    int teams = 0;
    int matches = 0;
    std::cin >> teams >> matches;
    std::vector<std::string> names(teams);
    for (std::string& name : names) std::cin >> name;
    std::map<std::string, Record> records;
    for (int match = 0; match < matches; ++match) {
        std::string first;
        std::string second;
        int first_goals = 0;
        int second_goals = 0;
        std::cin >> first >> first_goals >> second_goals >> second;
        records[first].add_match(first_goals - second_goals);
        records[second].add_match(second_goals - first_goals);
    }

    std::vector<std::pair<Key, std::string>> table;
    for (const std::string& name : names) table.emplace_back(records[name].key(), name);
    std::sort(table.begin(), table.end());
    int place = 1;
    for (int line = 0; line < teams; ++line) {
        const auto& [key, name] = table[line];
        if (line > 0 && key != table[line - 1].first) place = line + 1;
        std::cout << place << ' ' << name << ' ' << records[name].points << '\n';
    }
}
