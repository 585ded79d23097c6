// A generator gives valid input whatever it draws, so these passes keep structure that cutting text would break: a tree
// stays a tree, and pairs stay pairs.
#include <algorithm>

#include "stress/shrink/shrinker.hpp"

namespace xorjudge {
namespace {

// A pass over single draws is worth its runs only once the recording is this short.
constexpr std::size_t few_draws = 200;
constexpr std::size_t most_places = 24;

class DrawShrinker {
public:
    DrawShrinker(Shrinking& shrinking, const Replay& replay) : shrinking_(shrinking), replay_(replay) {}

    void round() {
        for (std::size_t i = 0; i < recording().ranks.size(); ++i) cut_items(i);
        for (std::size_t i = 0; i < recording().ranks.size(); ++i) {
            if (draws_per_unit(i) > 0) lower_rank(i);
        }
        for (std::size_t size = recording().draws.size() / 2; size > 0 && is_worthwhile(size); size /= 2) {
            sweep(size, [size](Recording& changed, std::size_t place) { erase(changed, place, size); });
            sweep(size, [size](Recording& changed, std::size_t place) {
                std::fill_n(changed.draws.begin() + static_cast<std::ptrdiff_t>(place), size, 0);
            });
        }
    }

private:
    using Change = std::function<void(Recording&, std::size_t place)>;

    const Recording& recording() const { return *shrinking_.best().recording; }
    bool is_worthwhile(std::size_t size) const {
        return recording().draws.size() <= few_draws || recording().draws.size() / size <= most_places;
    }
    std::optional<Specimen> replay(const Recording& changed) const { return replay_(*shrinking_.best().like, changed); }

    static void erase(Recording& changed, std::size_t place, std::size_t size) {
        const auto first = changed.draws.begin() + static_cast<std::ptrdiff_t>(place);
        changed.draws.erase(first, first + static_cast<std::ptrdiff_t>(size));
    }

    // Tries the change on each run of `size` draws, `step` apart.
    void sweep(std::size_t size, const Change& change, std::size_t step = 0) {
        step = step == 0 ? size : step;
        for (std::size_t start = 0; start + size <= recording().draws.size();) {
            const auto taken =
                shrinking_.take_first((recording().draws.size() - start - size) / step + 1, [&](std::size_t i) {
                    Recording changed = recording();
                    change(changed, start + i * step);
                    return replay(changed);
                });
            if (!taken) return;
            start += *taken * step;
        }
    }

    // How many draws go when the argument is lowered by one, judged from halving it.
    std::size_t draws_per_unit(std::size_t argument) const {
        if (argument >= recording().ranks.size() || recording().ranks[argument] == 0 || shrinking_.is_over()) return 0;
        Recording halved = recording();
        const std::uint64_t units = halved.ranks[argument] - halved.ranks[argument] / 2;
        halved.ranks[argument] -= units;
        const auto smaller = replay(halved);
        if (!smaller || smaller->recording->draws.size() >= halved.draws.size()) return 0;
        return (halved.draws.size() - smaller->recording->draws.size() + units / 2) / units;
    }

    // Lowers a count and drops as many items' draws, from anywhere: lowering alone drops only the last items.
    void cut_items(std::size_t argument) {
        const std::size_t width = draws_per_unit(argument);
        if (width == 0) return;
        for (std::uint64_t items = (recording().ranks[argument] + 1) / 2; items > 0; items /= 2) {
            const std::size_t size = items * width;
            if (!is_worthwhile(size)) return;
            const auto cut = [&](Recording& changed, std::size_t place) {
                if (argument >= changed.ranks.size() || changed.ranks[argument] < items) return;
                changed.ranks[argument] -= items;
                erase(changed, place, size);
            };
            sweep(size, cut, items == 1 ? 1 : size);
        }
    }

    void lower_rank(std::size_t argument) {
        shrinking_.lower(recording().ranks[argument], [&](std::uint64_t rank) {
            Recording changed = recording();
            if (argument < changed.ranks.size()) changed.ranks[argument] = rank;
            return replay(changed);
        });
    }

    Shrinking& shrinking_;
    const Replay& replay_;
};

}  // namespace

void shrink_draws(Shrinking& shrinking, const Replay& replay) {
    if (!shrinking.best().recording) return;
    DrawShrinker shrinker(shrinking, replay);
    shrinking.until_stuck([&] { shrinker.round(); });
}

}  // namespace xorjudge
