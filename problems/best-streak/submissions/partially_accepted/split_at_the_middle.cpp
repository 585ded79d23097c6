// Subtask 3: ignores the corrections. Walks outwards from the middle of the games, answers the questions that cross the
// middle, and does the same in both halves. O((n + q) log n).
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

struct Question {
    std::size_t number = 0;
    std::size_t begin = 0;
    std::size_t end = 0;
};

// Among the first few games of a walk: the best streaks that start with the walk, and the best streak of all.
struct Reach {
    std::int64_t plain = 0;
    std::int64_t lenient = 0;
    std::int64_t anywhere = 0;
};

template <class Iterator>
std::vector<Reach> walk(Iterator game, Iterator end) {
    std::vector<Reach> reaches(1);
    std::int64_t sum = 0;
    std::int64_t worst = 0;
    std::int64_t plain_ending = 0;
    std::int64_t lenient_ending = 0;
    for (; game != end; ++game) {
        sum += *game;
        worst = std::min(worst, *game);
        lenient_ending = std::max(lenient_ending + *game, plain_ending);
        plain_ending = std::max<std::int64_t>(plain_ending + *game, 0);
        const Reach before = reaches.back();
        reaches.push_back({std::max(before.plain, sum), std::max(before.lenient, sum - worst),
                           std::max(before.anywhere, lenient_ending)});
    }
    return reaches;
}

void answer(const std::vector<std::int64_t>& scores, std::size_t begin, std::size_t end,
            const std::vector<Question>& questions, std::vector<std::int64_t>& answers) {
    if (questions.empty()) return;
    const std::size_t middle = (begin + end) / 2;
    const auto leftwards = walk(scores.rend() - middle, scores.rend() - begin);
    const auto rightwards = walk(scores.begin() + middle, scores.begin() + end);
    std::vector<Question> earlier;
    std::vector<Question> later;
    for (const Question& question : questions) {
        if (question.end < middle) {
            earlier.push_back(question);
        } else if (question.begin > middle) {
            later.push_back(question);
        } else {
            const Reach& left = leftwards[middle - question.begin];
            const Reach& right = rightwards[question.end - middle];
            answers[question.number] =
                std::max({left.anywhere, right.anywhere, left.lenient + right.plain, left.plain + right.lenient});
        }
    }
    answer(scores, begin, middle, earlier, answers);
    answer(scores, middle, end, later, answers);
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::size_t requests = 0;
    std::cin >> count >> requests;
    std::vector<std::int64_t> scores(count);
    for (std::int64_t& score : scores) std::cin >> score;
    std::vector<Question> questions;
    for (std::size_t request = 0; request < requests; ++request) {
        int kind = 0;
        std::size_t first = 0;
        std::int64_t last = 0;
        std::cin >> kind >> first >> last;
        if (kind == 2) questions.push_back({questions.size(), first - 1, static_cast<std::size_t>(last)});
    }
    std::vector<std::int64_t> answers(questions.size());
    answer(scores, 0, count, questions, answers);
    for (const std::int64_t best : answers) std::cout << best << '\n';
}
