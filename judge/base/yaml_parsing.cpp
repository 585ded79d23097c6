// Builds a Yaml from the parser's events, so that each limit in yaml.hpp applies while the file is being read.
#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "base/files.hpp"
#include "base/units.hpp"
#include "base/yaml.hpp"

namespace xorjudge {
namespace {

constexpr Bytes max_yaml_size = mib(16);
constexpr std::size_t max_yaml_depth = 64;
constexpr int max_yaml_values = 1'000'000;
constexpr int max_yaml_separators = 500'000;

// The parser reads all of a [list] or a {map} before its first event, at a cost of hundreds of bytes for each item. So
// the marks that can start an item are counted first, also those in text.
void check_separator_count(std::string_view text, const fs::path& file) {
    int count = 0;
    int line = 1;
    bool follows_quote = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        line += c == '\n' ? 1 : 0;
        if (is_space(c)) continue;
        const bool is_quote = c == '"' || c == '\'';
        const bool is_mark = std::string_view(",:[{&*!#?").find(c) != std::string_view::npos;
        const bool is_dash = c == '-' && (i + 1 == text.size() || is_space(text[i + 1]));
        count += is_mark || is_dash || (is_quote && follows_quote) ? 1 : 0;
        follows_quote = is_quote;
        if (count > max_yaml_separators)
            throw BadInput(
                {file, line},
                "this file is too large: YAML may have at most 500,000 list items, keys and other separators");
    }
}

// The parser's own message does not help with a mistake that is invisible, or that came from pasting.
std::string syntax_advice(const std::string& text) {
    const std::string lines = "\n" + replace_all(text, "\r\n", "\n");
    for (const auto& [mark, advice] : {std::pair{"\r", "ends in a lone carriage return; save it with LF or CRLF"},
                                       {"\n```", "is a Markdown fence; remove it"},
                                       {"\n\t", "is indented with a tab; use spaces"},
                                       {"\xC2\xA0", "holds a no-break space; use a plain one"}}) {
        const std::size_t at = lines.find(mark);
        if (at != std::string::npos)
            return fmt::format("line {} {}", std::ranges::count(lines.substr(0, at + 1), '\n'), advice);
    }
    int number = 0;
    for (const std::string& line : split(lines, '\n')) {
        const auto colon = std::ranges::find_if_not(line, is_word_char);
        const bool has_key = colon != line.begin() && line.end() - colon > 1 && *colon == ':';
        if (has_key && colon[1] != ' ' && colon[1] != '\t')
            return fmt::format("line {} has no space after its colon; write KEY: VALUE", number);
        ++number;
    }
    return "check the indentation and the quotes";
}

}  // namespace

// The handler of the parser's events, which builds the tree.
class YamlBuilder : public YAML::EventHandler {
public:
    YamlBuilder(const fs::path& file, Diagnostics* warnings)
        : file_(std::make_shared<const fs::path>(file)), warnings_(warnings) {
        root_ = start_value(Yaml::Kind::null, {});
    }

    Yaml take_root() { return std::move(root_); }
    int first_line() const { return first_line_; }

    void OnDocumentStart(const YAML::Mark& mark) override { first_line_ = mark.line + 1; }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        finish_value(start_value(Yaml::Kind::null, mark), anchor);
    }
    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& text) override {
        Yaml value = start_value(Yaml::Kind::scalar, mark);
        value.is_quoted_ = tag == "!";
        value.text_ = text;
        finish_value(std::move(value), anchor);
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const Yaml place = start_value(Yaml::Kind::null, mark);
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end()) place.fail("this alias is nested in the value that it stands for");
        Yaml value = copy_value(found->second, place.key_, open_.size());
        value.line_ = place.line_;
        finish_value(std::move(value), YAML::NullAnchor);
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override {
        open_.push_back({.value = start_value(Yaml::Kind::list, mark), .anchor = anchor});
    }
    void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override {
        open_.push_back({.value = start_value(Yaml::Kind::map, mark), .anchor = anchor});
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    // A list or a map whose end has not come yet.
    struct OpenCollection {
        Yaml value;
        YAML::anchor_t anchor = YAML::NullAnchor;
        std::optional<Yaml> key;  // a map's last key, until its value comes
        std::map<std::string, int> first_lines;
        std::vector<Yaml> merged;
    };

    Yaml start_value(Yaml::Kind kind, const YAML::Mark& mark) const {
        Yaml value;
        value.kind_ = kind;
        value.file_ = file_;
        value.line_ = 1;
        if (open_.empty()) return value;
        const OpenCollection& parent = open_.back();
        value.key_ = parent.key ? parent.key->text_ : parent.value.key_;
        value.line_ = parent.key ? parent.key->line_ : mark.line + 1;
        check_depth(value, open_.size());
        return value;
    }

    static void check_depth(const Yaml& value, std::size_t depth) {
        if (depth > max_yaml_depth) value.fail(fmt::format("values are nested more than {} deep", max_yaml_depth));
    }

    void count(const Yaml& value) {
        bytes_ += Bytes{value.key_.size() + value.text_.size()};
        if (++values_ > max_yaml_values || bytes_ > mib(64))
            value.fail("the file expands to more than a million values or 64 MiB; use fewer aliases");
    }

    Yaml copy_value(const Yaml& source, const std::string& key, std::size_t depth) {
        Yaml copy;
        copy.kind_ = source.kind_;
        copy.file_ = file_;
        copy.line_ = source.line_;
        copy.key_ = key;
        copy.text_ = source.text_;
        check_depth(copy, depth);
        count(copy);
        for (const Yaml& child : source.children_)
            copy.children_.push_back(copy_value(child, source.is_map() ? child.key_ : key, depth + 1));
        return copy;
    }

    void close() {
        OpenCollection last = std::move(open_.back());
        open_.pop_back();
        for (const Yaml& source : last.merged) {
            for (const Yaml& entry : source.entries()) {
                if (last.first_lines.emplace(entry.key_, entry.line_).second) last.value.children_.push_back(entry);
            }
        }
        finish_value(std::move(last.value), last.anchor);
    }

    void finish_value(Yaml value, YAML::anchor_t anchor) {
        if (anchor != YAML::NullAnchor) anchors_.emplace(anchor, copy_value(value, {}, 0));
        if (open_.empty()) {
            root_ = std::move(value);
            return;
        }
        OpenCollection& parent = open_.back();
        if (parent.value.is_map() && !parent.key) return take_key(parent, std::move(value));
        count(value);
        parent.key.reset();
        if (parent.value.is_map() && value.key_ == "<<") {
            parent.merged = value.one_or_more();
        } else {
            parent.value.children_.push_back(std::move(value));
        }
    }

    void take_key(OpenCollection& map, Yaml key) {
        if (key.is_list() || key.is_map())
            key.fail("a key must be text; put a value that starts with { or [ in quotes");
        if (const auto [first, is_new] = map.first_lines.emplace(key.text_, key.line_); !is_new) {
            const std::string message =
                fmt::format("the key '{}' is repeated from line {}; keep one", key.text_, first->second);
            if (warnings_ == nullptr || warnings_->size() > 1000) key.fail(message);
            warnings_->push_back({Severity::warning, key.position(), message});
            std::erase_if(map.value.children_, [&](const Yaml& earlier) { return earlier.key_ == key.text_; });
        }
        map.key = std::move(key);
    }

    std::shared_ptr<const fs::path> file_;
    Diagnostics* warnings_;
    std::vector<OpenCollection> open_;
    std::map<YAML::anchor_t, Yaml> anchors_;
    Yaml root_;
    int first_line_ = 0;
    int values_ = 0;
    Bytes bytes_;
};

namespace {

void require_no_second_document(YAML::Parser& parser, const fs::path& file, Diagnostics* warnings) {
    YamlBuilder next(file, nullptr);
    try {
        parser.HandleNextDocument(next);
        if (next.take_root().is_null()) return;
    } catch (const std::runtime_error&) {
        if (next.first_line() == 0) throw;  // otherwise there is a second document, and its own mistakes matter less
    }
    const Position position{file, next.first_line()};
    const std::string message =
        "a second YAML document starts here, and is not read; remove the line '---', or correct the indentation";
    if (warnings == nullptr) throw BadInput(position, message);
    warnings->push_back({Severity::warning, position, message});
}

}  // namespace

Yaml Yaml::read(const fs::path& file, Diagnostics* warnings) {
    std::error_code error;
    const Bytes size{fs::file_size(file, error)};
    if (error) throw BadInput({file}, "cannot read this file: " + error.message());
    if (size > max_yaml_size) throw BadInput({file}, "a YAML file may have at most " + describe(max_yaml_size));
    try {
        return parse(read_file(file), file, warnings);
    } catch (const InternalError& fault) {
        throw BadInput({file}, fault.what());
    }
}

Yaml Yaml::parse(const std::string& text, const fs::path& file, Diagnostics* warnings) {
    check_separator_count(text, file);
    try {
        std::istringstream stream(text);
        YamlBuilder builder(file, warnings);
        YAML::Parser parser(stream);
        parser.HandleNextDocument(builder);
        Yaml root = builder.take_root();
        // To the parser, a comment that ends in one goes on to the end of the file.
        if (root.is_null() && replace_all(text, "\r\n", "").find('\r') != std::string::npos)
            root.fail(syntax_advice(text));
        require_no_second_document(parser, file, warnings);
        return root;
    } catch (const YAML::Exception& error) {
        throw BadInput({file, error.mark.line + 1},
                       fmt::format("this is not valid YAML ({}); {}", error.msg, syntax_advice(text)));
    }
}

}  // namespace xorjudge
