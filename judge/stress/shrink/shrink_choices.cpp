// A generator gives valid input whatever it draws, so these passes keep structure that cutting text would break: a tree
// stays a tree, and pairs stay pairs.
#include <algorithm>

#include "stress/shrink/shrinker.hpp"

namespace xorjudge::stress {
namespace {

// A pass over single draws is worth its runs only once the recording is this short.
constexpr std::size_t short_sequence_draws = 200;
constexpr std::size_t max_positions = 24;

class ChoiceShrinker {
public:
    ChoiceShrinker(Shrinker& parent, const ReplayChoices& replay) : shrinker_(parent), replay_(replay) {}

    void run_passes() {
        for (std::size_t i = 0; i < best_choices().argument_offsets.size(); ++i) delete_items(i);
        for (std::size_t i = 0; i < best_choices().argument_offsets.size(); ++i) {
            if (draws_per_unit(i) > 0) minimize_argument(i);
        }
        for (std::size_t size = best_choices().draws.size() / 2; size > 0 && is_worthwhile(size); size /= 2) {
            sweep(size,
                  [size](ChoiceSequence& changed, std::size_t position) { erase_draws(changed, position, size); });
            sweep(size, [size](ChoiceSequence& changed, std::size_t position) {
                std::fill_n(changed.draws.begin() + static_cast<std::ptrdiff_t>(position), size, 0);
            });
        }
    }

private:
    using Change = std::function<void(ChoiceSequence&, std::size_t position)>;

    const ChoiceSequence& best_choices() const { return *shrinker_.best().choices; }
    bool is_worthwhile(std::size_t size) const {
        return best_choices().draws.size() <= short_sequence_draws ||
               best_choices().draws.size() / size <= max_positions;
    }
    std::optional<TestInput> replay(const ChoiceSequence& changed) const {
        return replay_(*shrinker_.best().base_case, changed);
    }

    static void erase_draws(ChoiceSequence& changed, std::size_t position, std::size_t size) {
        const auto first = changed.draws.begin() + static_cast<std::ptrdiff_t>(position);
        changed.draws.erase(first, first + static_cast<std::ptrdiff_t>(size));
    }

    // Tries the change on each run of `size` draws, `step` apart.
    void sweep(std::size_t size, const Change& change, std::size_t step = 0) {
        step = step == 0 ? size : step;
        for (std::size_t start = 0; start + size <= best_choices().draws.size();) {
            const auto taken =
                shrinker_.try_candidates((best_choices().draws.size() - start - size) / step + 1, [&](std::size_t i) {
                    ChoiceSequence changed = best_choices();
                    change(changed, start + i * step);
                    return replay(changed);
                });
            if (!taken) return;
            start += *taken * step;
        }
    }

    // How many draws go when the argument is lowered by one, judged from halving it.
    std::size_t draws_per_unit(std::size_t argument) const {
        if (argument >= best_choices().argument_offsets.size() || best_choices().argument_offsets[argument] == 0 ||
            shrinker_.is_out_of_time())
            return 0;
        ChoiceSequence halved = best_choices();
        const std::uint64_t units = halved.argument_offsets[argument] - halved.argument_offsets[argument] / 2;
        halved.argument_offsets[argument] -= units;
        const auto smaller = replay(halved);
        if (!smaller || smaller->choices->draws.size() >= halved.draws.size()) return 0;
        return (halved.draws.size() - smaller->choices->draws.size() + units / 2) / units;
    }

    // Lowers a count and drops as many items' draws, from anywhere: lowering alone drops only the last items.
    void delete_items(std::size_t argument) {
        const std::size_t width = draws_per_unit(argument);
        if (width == 0) return;
        for (std::uint64_t items = (best_choices().argument_offsets[argument] + 1) / 2; items > 0; items /= 2) {
            const std::size_t size = items * width;
            if (!is_worthwhile(size)) return;
            const auto delete_at = [&](ChoiceSequence& changed, std::size_t position) {
                if (argument >= changed.argument_offsets.size() || changed.argument_offsets[argument] < items) return;
                changed.argument_offsets[argument] -= items;
                erase_draws(changed, position, size);
            };
            sweep(size, delete_at, items == 1 ? 1 : size);
        }
    }

    void minimize_argument(std::size_t argument) {
        shrinker_.minimize_number(best_choices().argument_offsets[argument], [&](std::uint64_t offset) {
            ChoiceSequence changed = best_choices();
            if (argument < changed.argument_offsets.size()) changed.argument_offsets[argument] = offset;
            return replay(changed);
        });
    }

    Shrinker& shrinker_;
    const ReplayChoices& replay_;
};

}  // namespace

void shrink_choices(Shrinker& parent, const ReplayChoices& replay) {
    if (!parent.best().choices) return;
    ChoiceShrinker shrinker(parent, replay);
    parent.repeat_until_stable([&] { shrinker.run_passes(); });
}

}  // namespace xorjudge::stress
