// The words that archives use in the names of test files and of their folders.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace xorjudge::formats::plain {

enum class Meaning {
    unknown,  // it may be the name of a problem
    number,
    input,
    answer,
    tests,        // "test", "data"
    sample,       // "sample", "dummy"
    group,        // "subtask", "secret": whatever such a folder holds belongs to one problem
    description,  // "random", "large"
};

// A run of letters or a run of digits in a name.
struct Word {
    std::string text;  // in lower case
    std::size_t start = 0;
    Meaning meaning = Meaning::unknown;

    std::size_t end() const { return start + text.size(); }
    bool is_role() const { return meaning == Meaning::input || meaning == Meaning::answer; }
};

std::vector<Word> words_of(std::string_view name);
bool has_word(std::string_view name, Meaning meaning);

// Whether a folder's name only divides the test cases of one problem, as "tests", "in" and "subtask2" do.
bool is_test_folder_name(std::string_view name);

// "a, b, c and 4 more", for a message.
std::string short_list(Strings names);

}  // namespace xorjudge::formats::plain
