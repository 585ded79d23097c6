// A segment tree whose nodes hold the total, the best prefix and the best suffix, each with and without a game left
// out, and the best streak. O(n + q log n).
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

// A sum of scores as it is, and with at most one game left out.
struct Sum {
    std::int64_t plain = 0;
    std::int64_t lenient = 0;
};

Sum join(Sum left, Sum right) {
    return {left.plain + right.plain, std::max(left.lenient + right.plain, left.plain + right.lenient)};
}

Sum better(Sum one, Sum other) {
    return {std::max(one.plain, other.plain), std::max(one.lenient, other.lenient)};
}

// Describes a range of games. Its prefix, suffix and best streak may be empty, and the default is the empty range.
struct Summary {
    Sum total;
    Sum prefix;
    Sum suffix;
    std::int64_t best = 0;
};

Summary one_game(std::int64_t score) {
    const std::int64_t gain = std::max<std::int64_t>(score, 0);
    return {.total = {score, gain}, .prefix = {gain, gain}, .suffix = {gain, gain}, .best = gain};
}

Summary combine(const Summary& left, const Summary& right) {
    return {.total = join(left.total, right.total),
            .prefix = better(left.prefix, join(left.total, right.prefix)),
            .suffix = better(right.suffix, join(left.suffix, right.total)),
            .best = std::max({left.best, right.best, join(left.suffix, right.prefix).lenient})};
}

// Game i is the node n + i, and node v has the children 2v and 2v + 1.
class Season {
public:
    explicit Season(const std::vector<std::int64_t>& scores) : count_(scores.size()), nodes_(2 * count_) {
        for (std::size_t game = 0; game < count_; ++game) nodes_[count_ + game] = one_game(scores[game]);
        for (std::size_t node = count_ - 1; node > 0; --node) refresh(node);
    }

    void correct(std::size_t game, std::int64_t score) {
        nodes_[count_ + game] = one_game(score);
        for (std::size_t node = (count_ + game) / 2; node > 0; node /= 2) refresh(node);
    }

    std::int64_t best_streak(std::size_t begin, std::size_t end) const {
        Summary left;
        Summary right;
        for (begin += count_, end += count_; begin < end; begin /= 2, end /= 2) {
            if (begin % 2 == 1) left = combine(left, nodes_[begin++]);
            if (end % 2 == 1) right = combine(nodes_[--end], right);
        }
        return combine(left, right).best;
    }

private:
    void refresh(std::size_t node) { nodes_[node] = combine(nodes_[2 * node], nodes_[2 * node + 1]); }

    std::size_t count_;
    std::vector<Summary> nodes_;
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::size_t requests = 0;
    std::cin >> count >> requests;
    std::vector<std::int64_t> scores(count);
    for (std::int64_t& score : scores) std::cin >> score;
    Season season(scores);
    for (std::size_t request = 0; request < requests; ++request) {
        int kind = 0;
        std::size_t first = 0;
        std::cin >> kind >> first;
        if (kind == 1) {
            std::int64_t score = 0;
            std::cin >> score;
            season.correct(first - 1, score);
        } else {
            std::size_t last = 0;
            std::cin >> last;
            std::cout << season.best_streak(first - 1, last) << '\n';
        }
    }
}
