// As much of C++'s syntax as is needed to plant bugs in it. A wrong guess costs only a mutant that does not compile.
#pragma once

#include <set>
#include <string_view>
#include <vector>
#include "base/text.hpp"

namespace xorjudge::authoring {

struct CppToken {
    std::string_view text;  // a view into its file
    std::size_t file = 0;
    int line = 0;
    std::size_t matching = 0;  // of a bracket, or of a template's angle bracket; otherwise its own index
    bool is_template_bracket = false;
    bool is_reachable = true;  // false inside a function that nothing names
    bool is_in_loop = false;

    bool is_identifier() const { return !text.empty() && is_word_char(text.front()) && !is_digit(text.front()); }
};

// Of all the files in turn, which must outlive it. Comments and directives are left out, but for what #define defines.
class CppOutline {
public:
    explicit CppOutline(const Strings& files);

    std::size_t size() const { return tokens_.size(); }
    // An empty one beyond either end.
    const CppToken& operator[](std::size_t index) const { return index < size() ? tokens_[index] : empty_token_; }
    bool is_any_of(std::size_t index, std::string_view spaced_choices) const;
    // The semicolon that ends the statement in which `index` lies, or else what closes the brackets around it.
    std::size_t statement_end(std::size_t index) const;

private:
    void tokenize(std::string_view text, std::size_t file);
    void match_brackets();
    void match_template_brackets();
    void mark_loops();
    void mark_unreachable();

    std::vector<CppToken> tokens_;
    CppToken empty_token_;
};

}  // namespace xorjudge::authoring
