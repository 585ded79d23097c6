// New inputs from a problem's generators. Each is one of the package's own commands with lower arguments, another seed
// and, where the generator uses the library, draws that lean towards edge values.
#pragma once

#include <deque>

#include "stress/shrink/shrinker.hpp"
#include "engine/prepare/preparation.hpp"

namespace xorjudge {

// Safe to use from many threads. Where a generator fails or prints too much, there is simply no specimen.
class Supply {
public:
    // `generators` are the problem's, built. Without `lowers`, arguments stay as they are.
    Supply(Engine& engine, const Problem& problem, std::vector<Program> generators, bool lowers);

    bool is_empty() const { return rules_.empty(); }
    // The same for the same seed and index. Sizes grow slowly with the index.
    std::optional<Specimen> fresh(std::uint64_t seed, std::size_t index, const Abandon& abandon = {}) const;
    // Likewise, but as large as the package's own case.
    std::optional<Specimen> full_size(std::uint64_t seed, std::size_t index, const Abandon& abandon) const;
    // From the command of `like`, with its sizes at most `size`.
    std::optional<Specimen> of_size(const Case& like, std::uint64_t size) const;
    // One of the package's cases, with its recording if it can have one.
    Specimen specimen_of(const Case& test) const;
    std::optional<Specimen> replay(const Case& like, const Recording& recording) const;

    std::string generator_name(const Case& like) const;
    // How a generator last failed, if one has.
    std::string last_failure() const;

private:
    // What raising an argument does to the input's size.
    enum class Effect { none, linear, steep };
    struct Rule {
        const Case* like = nullptr;
        mutable std::once_flag probed;
        mutable std::vector<Effect> effects;
    };

    bool is_taped(const Case& like) const;
    const std::vector<Effect>& effects_of(const Rule& rule) const;
    std::optional<Specimen> generate(const Case& like, Words arguments, const TapeRequest* tape, Bytes most,
                                     const Abandon& abandon = {}) const;
    std::optional<Specimen> generate(const Case& like, const TapeRequest& tape, Bytes most,
                                     const Abandon& abandon = {}) const;

    Engine& engine_;
    const Problem& problem_;
    std::vector<Program> generators_;
    std::vector<bool> taped_;
    bool lowers_;
    std::deque<Rule> rules_;
    mutable std::mutex mutex_;
    mutable std::string last_failure_;
};

// Whether a generator is written with generators/generator.hpp.
bool uses_library(const Source& generator);

}  // namespace xorjudge
