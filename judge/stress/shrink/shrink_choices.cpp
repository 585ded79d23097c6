// Shrinks an input by editing the generator's recorded choices, and running the generator again.
//
// A generator prints valid input whatever it draws. So these passes keep structure that editing the text would break:
// a tree stays a tree, and pairs stay pairs.

#include "stress/shrink/shrinker.hpp"

namespace xorjudge::stress {
namespace {

constexpr std::size_t short_sequence_draws = 200;  // up to this length, even single draws are worth editing
constexpr std::size_t max_positions = 24;          // to try in one sweep over a longer sequence

// The passes over the choices of the shrinker's best input, which must have choices.
class ChoicePasses {
public:
    ChoicePasses(Shrinker& shrinker, const ReplayChoices& replay) : shrinker_(shrinker), replay_(replay) {}

    void run() {
        for (std::size_t i = 0; i < offsets().size(); ++i) delete_items(i);
        for (std::size_t i = 0; i < offsets().size(); ++i) {
            if (draws_per_item(i) > 0) minimize_argument(i);
        }
        for (std::size_t size = draw_count() / 2; size > 0 && is_worthwhile(size); size /= 2) {
            sweep(size, size, [](ChoiceSequence& changed, Draw first, Draw last) { changed.draws.erase(first, last); });
            sweep(size, size, [](ChoiceSequence&, Draw first, Draw last) { std::fill(first, last, 0); });
        }
    }

private:
    using Draw = std::vector<std::uint64_t>::iterator;
    using Change = std::function<void(ChoiceSequence&, Draw first, Draw last)>;

    const ChoiceSequence& best() const { return *shrinker_.best().choices; }
    const std::vector<std::uint64_t>& offsets() const { return best().argument_offsets; }
    std::size_t draw_count() const { return best().draws.size(); }
    bool is_worthwhile(std::size_t size) const {
        return draw_count() <= short_sequence_draws || draw_count() / size <= max_positions;
    }
    std::optional<TestInput> replay(const ChoiceSequence& changed) const {
        return replay_(*shrinker_.best().base_case, changed);
    }

    // Tries the change on ranges of `size` draws that start `step` draws apart.
    void sweep(std::size_t size, std::size_t step, const Change& change) {
        for (std::size_t start = 0; start + size <= draw_count();) {
            const auto taken = shrinker_.try_candidates((draw_count() - start - size) / step + 1, [&](std::size_t i) {
                ChoiceSequence changed = best();
                const auto first = changed.draws.begin() + static_cast<std::ptrdiff_t>(start + i * step);
                change(changed, first, first + static_cast<std::ptrdiff_t>(size));
                return replay(changed);
            });
            if (!taken) return;
            start += *taken * step;
        }
    }

    // Estimates how many fewer draws the generator makes when the argument is lowered by one, by halving it.
    std::size_t draws_per_item(std::size_t argument) const {
        if (argument >= offsets().size() || offsets()[argument] == 0 || shrinker_.is_out_of_time()) return 0;
        ChoiceSequence halved = best();
        const std::uint64_t items = offsets()[argument] - offsets()[argument] / 2;
        halved.argument_offsets[argument] -= items;
        const auto smaller = replay(halved);
        if (!smaller || smaller->choices->draws.size() >= draw_count()) return 0;
        return (draw_count() - smaller->choices->draws.size() + items / 2) / items;
    }

    // Lowers a count, and deletes the draws of that many items at any position. Lowering the count alone would delete
    // only the last items.
    void delete_items(std::size_t argument) {
        const std::size_t width = draws_per_item(argument);
        if (width == 0) return;
        for (std::uint64_t items = (offsets()[argument] + 1) / 2; items > 0; items /= 2) {
            const std::size_t size = items * width;
            if (!is_worthwhile(size)) return;
            sweep(size, items == 1 ? 1 : size, [&](ChoiceSequence& changed, Draw first, Draw last) {
                if (argument >= offsets().size() || offsets()[argument] < items) return;
                changed.argument_offsets[argument] -= items;
                changed.draws.erase(first, last);
            });
        }
    }

    void minimize_argument(std::size_t argument) {
        shrinker_.minimize_number(offsets()[argument], [&](std::uint64_t offset) {
            ChoiceSequence changed = best();
            if (argument < offsets().size()) changed.argument_offsets[argument] = offset;
            return replay(changed);
        });
    }

    Shrinker& shrinker_;
    const ReplayChoices& replay_;
};

}  // namespace

void shrink_choices(Shrinker& shrinker, const ReplayChoices& replay) {
    if (shrinker.best().choices) shrinker.repeat_until_stable([&] { ChoicePasses(shrinker, replay).run(); });
}

}  // namespace xorjudge::stress
