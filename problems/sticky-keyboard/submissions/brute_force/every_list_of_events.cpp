// Plays every list of events that keeps the screen a prefix of t. It takes exponential time, so it gives up on a large
// input.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <string>

constexpr std::size_t most_letters = 18;

struct Lesson {
    std::int64_t wrong = 0;
    std::int64_t missed = 0;
    std::int64_t extra = 0;
    std::int64_t sticky = 0;
    std::string text;
    std::string screen;
    std::int64_t best = INT64_MAX;

    void play(std::size_t passed, std::size_t shown, std::int64_t penalty) {
        const bool can_move = passed < text.size();
        const bool can_type = shown < screen.size();
        if (!can_move && !can_type) best = std::min(best, penalty);
        if (can_move && can_type) play(passed + 1, shown + 1, penalty + (text[passed] == screen[shown] ? 0 : wrong));
        if (can_move) play(passed + 1, shown, penalty + missed);
        if (can_type) play(passed, shown + 1, penalty + extra);
        if (can_type && shown > 0 && screen[shown] == screen[shown - 1]) play(passed, shown + 1, penalty + sticky);
    }
};

int main() {
    Lesson lesson;
    std::cin >> lesson.wrong >> lesson.missed >> lesson.extra >> lesson.sticky >> lesson.text >> lesson.screen;
    if (lesson.text.size() + lesson.screen.size() > most_letters) {
        std::cerr << "too many letters\n";
        return 1;
    }
    lesson.play(0, 0, 0);
    std::cout << lesson.best << '\n';
}
