// Applies the rules to every pair of teams, and prints the teams of each place in turn. O(m log n + n^3).
#include <iostream>
#include <map>
#include <string>

struct Team {
    int wins = 0;
    int draws = 0;
    int narrow_losses = 0;
    int matches = 0;
    int scored = 0;
    int conceded = 0;
};

void record(Team& team, int scored, int conceded) {
    team.wins += scored > conceded;
    team.draws += scored == conceded;
    team.narrow_losses += scored + 1 == conceded;
    team.matches += 1;
    team.scored += scored;
    team.conceded += conceded;
}

int points(const Team& team) {
    return 4 * team.wins + 2 * team.draws + team.narrow_losses;
}

bool is_better(const Team& one, const Team& other) {
    if (points(one) != points(other)) return points(one) > points(other);
    if (one.matches != other.matches) return one.matches < other.matches;
    return one.scored - one.conceded > other.scored - other.conceded;
}

int main() {
    int count = 0;
    int matches = 0;
    std::cin >> count >> matches;
    std::map<std::string, Team> teams;
    std::string first;
    for (int team = 0; team < count; ++team) {
        std::cin >> first;
        teams[first] = {};
    }
    std::string second;
    int first_goals = 0;
    int second_goals = 0;
    while (std::cin >> first >> first_goals >> second_goals >> second) {
        record(teams.at(first), first_goals, second_goals);
        record(teams.at(second), second_goals, first_goals);
    }
    for (int place = 1; place <= count; ++place) {
        for (const auto& [name, team] : teams) {
            int better = 0;
            for (const auto& other : teams) better += is_better(other.second, team);
            if (better + 1 == place) std::cout << place << ' ' << name << ' ' << points(team) << '\n';
        }
    }
}
