#include "base/yaml.hpp"

#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "base/files.hpp"
#include "base/units.hpp"

namespace xorjudge {
namespace {

constexpr Bytes largest_file = mib(16);
constexpr int deepest = 64;
constexpr int most_values = 1'000'000;

template <class Number>
std::optional<Number> parse_number(std::string_view text) {
    if (text.starts_with('_')) return std::nullopt;
    const std::string digits = replace_all(text.substr(text.starts_with('+') ? 1 : 0), "_", "");
    Number value{};
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc() || end != digits.data() + digits.size()) return std::nullopt;
    return value;
}

// The parser's own words say little of a mistake that cannot be seen, or that came with pasting.
std::string advice_on(const std::string& text) {
    const std::string lines = "\n" + replace_all(text, "\r\n", "\n");
    for (const auto& [mark, advice] : {std::pair{"\r", "ends in a lone carriage return; save it with LF or CRLF"},
                                       {"\n```", "is a Markdown fence; remove it"},
                                       {"\n\t", "is indented with a tab; use spaces"},
                                       {"\xC2\xA0", "holds a no-break space; use a plain one"}}) {
        const std::size_t at = lines.find(mark);
        if (at != std::string::npos)
            return fmt::format("line {} {}", std::ranges::count(lines.substr(0, at + 1), '\n'), advice);
    }
    return "check the indentation and the quotes";
}

}  // namespace

class YamlConverter {
public:
    YamlConverter(const fs::path& file, Diagnostics* repeats)
        : file_(std::make_shared<const fs::path>(file)), repeats_(repeats) {}

    Yaml convert(const YAML::Node& node, const std::string& key, int line, int depth) {
        Yaml value;
        value.file_ = file_;
        value.key_ = key;
        value.line_ = line;
        if (depth > deepest) value.fail(fmt::format("values are nested more than {} deep", deepest));
        bytes_ += Bytes{key.size() + (node.IsScalar() ? node.Scalar().size() : 0)};
        if (++values_ > most_values || bytes_ > mib(64)) {
            value.fail("the file expands to more than a million values or 64 MiB; use fewer aliases");
        }
        if (node.IsScalar()) {
            value.kind_ = Yaml::Kind::scalar;
            value.text_ = node.Scalar();
        } else if (node.IsSequence()) {
            value.kind_ = Yaml::Kind::list;
            for (const auto& item : node) value.children_.push_back(convert(item, key, line_of(item), depth + 1));
        } else if (node.IsMap()) {
            value.kind_ = Yaml::Kind::map;
            value.children_ = convert_entries(node, depth + 1);
        }
        return value;
    }

private:
    static int line_of(const YAML::Node& node) { return node.Mark().line + 1; }

    std::vector<Yaml> convert_entries(const YAML::Node& node, int depth) {
        std::vector<Yaml> entries;
        std::vector<Yaml> merged;
        std::map<std::string, int> first_line;
        for (const auto& entry : node) {
            const int line = line_of(entry.first);
            if (!entry.first.IsScalar() && !entry.first.IsNull()) {
                throw BadInput({*file_, line}, "a key must be text; put a value that starts with { or [ in quotes");
            }
            const std::string key = entry.first.IsNull() ? "" : entry.first.Scalar();
            if (const auto [first, is_new] = first_line.emplace(key, line); !is_new) {
                const std::string message =
                    fmt::format("the key '{}' is repeated from line {}; keep one", key, first->second);
                if (repeats_ == nullptr || repeats_->size() > 1000) throw BadInput({*file_, line}, message);
                repeats_->push_back({Severity::warning, {*file_, line}, message});
                std::erase_if(entries, [&](const Yaml& earlier) { return earlier.key_ == key; });
            }
            Yaml value = convert(entry.second, key, line, depth);
            if (key == "<<") {
                merged = value.one_or_more();
            } else {
                entries.push_back(std::move(value));
            }
        }
        for (const Yaml& source : merged) {
            for (const Yaml& entry : source.entries()) {
                if (first_line.emplace(entry.key_, entry.line_).second) entries.push_back(entry);
            }
        }
        return entries;
    }

    std::shared_ptr<const fs::path> file_;
    Diagnostics* repeats_;
    int values_ = 0;
    Bytes bytes_;
};

Yaml Yaml::read(const fs::path& file, Diagnostics* repeats) {
    std::error_code error;
    const Bytes size{fs::file_size(file, error)};
    if (error) throw BadInput({file}, "cannot read this file: " + error.message());
    if (size > largest_file) throw BadInput({file}, "a YAML file may have at most " + describe(largest_file));
    try {
        return parse(read_file(file), file, repeats);
    } catch (const Fault& fault) {
        throw BadInput({file}, fault.what());
    }
}

Yaml Yaml::parse(const std::string& text, const fs::path& file, Diagnostics* repeats) {
    try {
        Yaml root = YamlConverter(file, repeats).convert(YAML::Load(text), "", 1, 0);
        // To the parser, a comment that ends in one goes on to the end of the file.
        if (root.is_null() && replace_all(text, "\r\n", "").find('\r') != std::string::npos) root.fail(advice_on(text));
        return root;
    } catch (const YAML::Exception& error) {
        throw BadInput({file, error.mark.line + 1},
                       fmt::format("this is not valid YAML ({}); {}", error.msg, advice_on(text)));
    }
}

void Yaml::fail(const std::string& message) const {
    throw BadInput(position(), message);
}

void Yaml::expected(const std::string& what) const {
    const std::string found = is_scalar() ? "'" + text_.substr(0, 60) + "'"
                              : is_list() ? "a list"
                              : is_map()  ? "a map"
                                          : "empty";
    fail(fmt::format("{} must be {}, not {}", key_.empty() ? "this" : "'" + key_ + "'", what, found));
}

const std::string& Yaml::text() const {
    if (!is_scalar()) expected("text");
    return text_;
}

bool Yaml::flag() const {
    bool value = false;
    if (!YAML::convert<bool>::decode(YAML::Node(text_), value)) expected("true or false");
    return value;
}

std::int64_t Yaml::integer(std::int64_t least, std::int64_t most) const {
    const auto value = parse_integer(text_);
    if (!value || *value < least || *value > most) expected(fmt::format("a whole number from {} to {}", least, most));
    return *value;
}

double Yaml::number(double least, double most) const {
    const auto value = parse_number<double>(text_);
    const bool in_range = value && *value >= least && *value <= most;  // false for NaN
    if (!in_range) expected(fmt::format("a number from {} to {}", least, most));
    return *value;
}

std::size_t Yaml::choice(const Words& choices) const {
    const auto found = std::ranges::find(choices, lowercase(text()), lowercase);
    if (found == choices.end()) fail(fmt::format("'{}' cannot be '{}'; {}", key_, text_, suggestion(text_, choices)));
    return static_cast<std::size_t>(found - choices.begin());
}

const std::vector<Yaml>& Yaml::items() const {
    if (!is_list() && !is_null()) expected("a list such as [a, b]");
    return children_;
}

const std::vector<Yaml>& Yaml::entries() const {
    if (!is_map() && !is_null()) expected("a map of 'key: value' lines");
    return children_;
}

Words Yaml::texts() const {
    Words words;
    for (const Yaml& item : items()) words.push_back(item.text());
    return words;
}

std::vector<Yaml> Yaml::one_or_more() const {
    return is_list() || is_null() ? children_ : std::vector<Yaml>{*this};
}

const Yaml* Yaml::find(std::string_view key) const {
    const auto found = std::ranges::find(entries(), key, &Yaml::key_);
    return found == children_.end() || found->is_null() ? nullptr : &*found;
}

const Yaml& Yaml::at(std::string_view key) const {
    const Yaml* entry = find(key);
    if (entry == nullptr) fail(fmt::format("the key '{}' is missing; add it", key));
    return *entry;
}

void Yaml::allow_keys(const Words& keys) const {
    Diagnostics unknown;
    for (const Yaml& entry : entries()) {
        if (std::ranges::count(keys, entry.key_) > 0) continue;
        unknown.push_back({Severity::error, entry.position(),
                           fmt::format("unknown key '{}'; {}", entry.key_, suggestion(entry.key_, keys))});
        if (unknown.size() == 20) break;
    }
    if (!unknown.empty()) throw BadInput(std::move(unknown));
}

void Yaml::require_version(std::int64_t newest) const {
    const Yaml* version = find("version");
    if (version != nullptr && version->integer(1, 1'000'000) > newest) {
        version->fail(fmt::format("this judge reads versions up to {} of this file; update xorjudge", newest));
    }
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    return parse_number<std::int64_t>(text);
}

std::string yaml_quoted(const std::string& text) {
    YAML::Emitter out;
    out << YAML::DoubleQuoted << text;
    return out.c_str();
}

}  // namespace xorjudge
