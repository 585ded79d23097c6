// Translates a POSIX expression into RE2's syntax. RE2's own POSIX mode will not do: it takes a backslash in brackets
// as an escape, and it refuses counts above 1,000.
#include "checktestdata/pattern.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <cwctype>
#include <ranges>

#include "base/text.hpp"
#include "checktestdata/errors.hpp"
#include "checktestdata/value.hpp"

namespace xorjudge::checktestdata {
namespace {

using CharacterSet = std::bitset<256>;

constexpr std::size_t unbounded = SIZE_MAX;

struct Repetition {
    std::size_t min = 0;
    std::size_t max = unbounded;
};

std::string set_for_re2(const CharacterSet& set) {
    std::string ranges;
    for (std::size_t first = 0; first < set.size(); ++first) {
        if (!set[first]) continue;
        std::size_t last = first;
        while (last + 1 < set.size() && set[last + 1]) ++last;
        ranges += fmt::format("\\x{:02x}-\\x{:02x}", first, last);
        first = last;
    }
    return ranges.empty() ? "[^\\x00-\\xff]" : "[" + ranges + "]";
}

// x{2,4} becomes xx(?:x(?:x)?)?, in which there is only one way to match any number of x.
std::string write_out(const std::string& atom, Repetition repetition) {
    std::string text;
    if (repetition.max == unbounded) {
        for (std::size_t i = 1; i < repetition.min; ++i) text += atom;
        return text + atom + (repetition.min == 0 ? "*" : "+");
    }
    // RE2's time for compiling grows with the square of the number of groups that end in one place. A capturing group
    // ends in a place of its own.
    constexpr std::size_t groups_for_each_capture = 256;
    for (std::size_t i = 0; i < repetition.max; ++i) {
        if (i >= repetition.min) text += (i + 1) % groups_for_each_capture == 0 ? "(" : "(?:";
        text += atom;
    }
    for (std::size_t i = repetition.min; i < repetition.max; ++i) text += ")?";
    return text;
}

// Whether a set could take a character with which the rest of the pattern can start, as in [a-z]*z.
bool may_give_back(const std::vector<Pattern::RepeatedSet>& sets) {
    CharacterSet start_of_rest;
    for (const Pattern::RepeatedSet& set : std::views::reverse(sets)) {
        if (set.min < set.max && (set.characters & start_of_rest).any()) return true;
        start_of_rest = set.min > 0 ? set.characters : set.characters | start_of_rest;
    }
    return false;
}

// Reads one expression, once.
class PatternReader {
public:
    PatternReader(std::string_view text, const Limits& limits) : text_(text), rest_(text), limits_(limits) {}

    // Nothing if the expression has any other form.
    std::optional<std::vector<Pattern::RepeatedSet>> read_repeated_sets() {
        std::vector<Pattern::RepeatedSet> sets;
        while (!rest_.empty()) {
            if (has_substring("()|^$*+?{", rest_.substr(0, 1))) return std::nullopt;
            const CharacterSet characters = read_set();
            const Repetition repetition = read_repetition().value_or(Repetition{.min = 1, .max = 1});
            sets.push_back({.characters = characters, .min = repetition.min, .max = repetition.max});
        }
        return sets;
    }

    std::string translate() {
        std::string translated = read_alternatives(0);
        if (!rest_.empty()) fail("a ) has no ( before it");
        return translated;
    }

    bool has_alternatives() const { return has_alternatives_; }

    [[noreturn]] void fail(const std::string& reason) const {
        throw ScriptError(fmt::format("in the regular expression \"{}\", {}", excerpt(text_), reason));
    }

private:
    bool skip(std::string_view text) {
        if (!rest_.starts_with(text)) return false;
        rest_.remove_prefix(text.size());
        return true;
    }

    unsigned char take(const char* reason_at_end) {
        if (rest_.empty()) fail(reason_at_end);
        const char c = rest_.front();
        rest_.remove_prefix(1);
        return static_cast<unsigned char>(c);
    }

    std::string_view take_until(std::string_view closing) {
        const std::string_view taken = rest_.substr(0, rest_.find(closing));
        rest_.remove_prefix(taken.size());
        if (!skip(closing)) fail(fmt::format("a {} is missing", closing));
        return taken;
    }

    void add_size(std::size_t size, std::size_t copies) {
        if (copies > (limits_.max_pattern_size - size_) / size) {
            fail(fmt::format("there are more than {} parts when the counts are written out; use REP for the repetition",
                             limits_.max_pattern_size));
        }
        size_ += size * copies;
    }

    void check_depth(int depth) const {
        if (depth > max_nesting) fail(fmt::format("groups are nested more than {} deep", max_nesting));
    }

    std::string read_alternatives(int depth) {
        check_depth(depth);
        std::string text;
        while (!rest_.empty() && rest_.front() != ')') text += read_repeated_atom(depth);
        return text;
    }

    std::string read_repeated_atom(int depth) {
        const std::size_t size_before = size_;
        add_size(1, 1);
        if (skip("|")) {
            has_alternatives_ = true;
            return "|";
        }
        std::string atom = read_atom(depth);
        while (const auto repetition = read_repetition()) {
            check_depth(++depth);
            const std::size_t copies = repetition->max == unbounded ? repetition->min : repetition->max;
            if (copies > 1) add_size(size_ - size_before, copies - 1);
            atom = "(?:" + write_out(atom, *repetition) + ")";
        }
        return atom;
    }

    std::string read_atom(int depth) {
        if (skip("^")) return "(?:\\A)";
        if (skip("$")) return "(?:\\z)";
        if (!skip("(")) return set_for_re2(read_set());
        const std::string inner = read_alternatives(depth + 1);
        if (!skip(")")) fail("a ) is missing");
        return "(?:" + inner + ")";
    }

    std::optional<Repetition> read_repetition() {
        if (skip("*")) return Repetition{};
        if (skip("+")) return Repetition{.min = 1};
        if (skip("?")) return Repetition{.max = 1};
        if (!skip("{")) return std::nullopt;
        const Strings counts = split(take_until("}"), ',');
        const auto read_count = [&](const std::string& text, std::size_t if_empty) {
            if (text.empty() && counts.size() == 2) return if_empty;
            const auto count = std::ranges::all_of(text, is_digit) ? parse_integer(text) : std::nullopt;
            if (!count || counts.size() > 2) fail("a count must look like {3}, {3,} or {3,5}");
            return static_cast<std::size_t>(*count);
        };
        const Repetition repetition{.min = read_count(counts.front(), 0), .max = read_count(counts.back(), unbounded)};
        if (repetition.min > repetition.max) fail("the smaller count must come first");
        return repetition;
    }

    // Anything that matches exactly one character.
    CharacterSet read_set() {
        if (skip(".")) return CharacterSet().set().reset(0);
        if (skip("[")) return read_brackets();
        const bool is_escaped = skip("\\");
        const unsigned char c = take("there is nothing after the last backslash");
        const char written = static_cast<char>(c);
        if (is_escaped && is_word_char(written) && written != '_')
            fail(fmt::format("\\{} has no meaning; write a set, such as [0-9]", written));
        if (!is_escaped && has_substring("*+?{", {&written, 1}))
            fail(fmt::format("there is nothing for {0} to repeat; write [{0}] for the character", written));
        return CharacterSet().set(c);
    }

    CharacterSet read_brackets() {
        const bool is_negated = skip("^");
        CharacterSet set;
        do {  // a ] that comes first is an ordinary character
            if (skip("[:")) {
                set |= named_set(std::string(take_until(":]")));
                continue;
            }
            const unsigned char first = read_in_brackets();
            const unsigned char last = !rest_.starts_with("-]") && skip("-") ? read_in_brackets() : first;
            if (first > last) fail("a range of characters must start with the smaller one");
            for (std::size_t c = first; c <= last; ++c) set.set(c);
        } while (!skip("]"));
        return is_negated ? ~set : set;
    }

    unsigned char read_in_brackets() {
        for (const auto& [opening, closing] : {std::pair{"[.", ".]"}, {"[=", "=]"}}) {
            if (!skip(opening)) continue;
            const std::string_view name = take_until(closing);
            if (name.size() != 1) fail(fmt::format("{} {} must hold exactly one character", opening, closing));
            return static_cast<unsigned char>(name.front());
        }
        return take("a ] is missing");
    }

    CharacterSet named_set(const std::string& name) const {
        const std::wctype_t type = std::wctype(name.c_str());
        if (type == 0) fail(fmt::format("there is no class [:{}:]", excerpt(name)));
        CharacterSet set;
        for (std::wint_t c = 0; c < 128; ++c) set[c] = std::iswctype(c, type) != 0;
        return set;
    }

    std::string_view text_;
    std::string_view rest_;
    const Limits& limits_;
    std::size_t size_ = 0;
    bool has_alternatives_ = false;
};

}  // namespace

Pattern::Pattern(std::string_view text, const Limits& limits) {
    if (auto sets = PatternReader(text, limits).read_repeated_sets(); sets && !may_give_back(*sets)) {
        sets_ = std::move(*sets);
        return;
    }
    PatternReader reader(text, limits);
    const std::string translated = reader.translate();
    re2::RE2::Options options(re2::RE2::Latin1);
    // The checktestdata program repeats greedily, but it tries all alternatives and keeps the longest.
    options.set_longest_match(reader.has_alternatives());
    options.set_max_mem(std::int64_t{256} << 20);
    options.set_log_errors(false);
    compiled_ = std::make_shared<const re2::RE2>(translated, options);
    if (!compiled_->ok()) reader.fail("there is too much to compile; use REP for the repetition");
}

std::optional<std::size_t> Pattern::match(std::string_view input) const {
    if (compiled_) {
        re2::StringPiece rest(input.data(), input.size());
        if (!re2::RE2::Consume(&rest, *compiled_)) return std::nullopt;
        return input.size() - rest.size();
    }
    std::size_t length = 0;
    for (const RepeatedSet& set : sets_) {
        const std::size_t start = length;
        const std::size_t end = start + std::min(set.max, input.size() - start);
        while (length < end && set.characters[static_cast<unsigned char>(input[length])]) ++length;
        if (length - start < set.min) return std::nullopt;
    }
    return length;
}

}  // namespace xorjudge::checktestdata
