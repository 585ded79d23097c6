// Names the files that no other step has used or named, if the user may expect the judge to use them.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "formats/plain/steps.hpp"
#include "problem/file_kinds.hpp"

namespace xorjudge::formats::plain {
namespace {

std::string lowercase_extension(const fs::path& path) {
    return lowercase(path.extension().string());
}

Strings unexplained_files(const TestFolder& folder) {
    Strings paths = folder.files;
    std::erase_if(paths, [&](const std::string& path) { return folder.explained.contains(path); });
    return paths;
}

void note_unread_settings(const TestFolder& folder) {
    const auto is_validator_name = [](const std::string& stem) {
        return is_one_of(stem, {"validator", "validate", "verifier", "judge", "tester"});
    };
    Strings unread;
    for (const std::string& path : folder.files) {
        const std::string name = lowercase(fs::path(path).filename().string());
        const bool is_zip_of_tests = name.ends_with(".zip") && has_word(name, Meaning::group);
        if (is_zip_of_tests ||
            is_one_of(name, {"init.yml", "config.yml", "config.yaml", "config.json", "data.yml", "problem.conf"}) ||
            is_program_named(path, is_validator_name))
            unread.push_back(path);
    }
    if (!unread.empty())
        folder.note(
            fmt::format("the judge does not use {}, or any tests, limits or checks in there", folder.list(unread)));
}

bool is_other_document(const fs::path& path) {
    const std::string name = path.filename();
    if (document_kind(path) == DocumentKind::text) return !has_word(name, Meaning::number) && name != "CMakeLists.txt";
    return document_kind(path) || is_one_of(lowercase_extension(path), {".doc", ".docx", ".odt", ".rtf", ".rst"});
}

void note_other_documents(const TestFolder& folder) {
    Strings documents = unexplained_files(folder);
    std::erase_if(documents, [](const std::string& path) { return !is_other_document(path); });
    if (documents.empty()) return;
    const std::string extension = document_kind(documents.front()) ? lowercase_extension(documents.front()) : ".pdf";
    folder.note(
        fmt::format("the judge does not show {}; if a document is the statement, save it beside the tests with "
                    "a name such as statement{}",
                    folder.list(documents), extension));
}

bool is_program_or_picture(const fs::path& path) {
    static const Strings extensions = split_words(".exe .class .jar .o .obj .pyc .png .jpg .jpeg .gif .svg .webp .eps");
    return is_source_name(path) || is_header(path) || is_one_of(lowercase_extension(path), extensions);
}

// Such as 3.inn, Test03/paint.otu or large.inn.
void note_misnamed_tests(const TestFolder& folder, const std::vector<TestPair>& pairs) {
    std::set<std::string> used_extensions;
    for (const TestPair& pair : pairs)
        used_extensions.insert({lowercase_extension(pair.input.path), lowercase_extension(pair.answer)});
    std::erase_if(used_extensions,
                  [](const std::string& used) { return used.empty() || has_word(used, Meaning::number); });
    const Strings extensions(used_extensions.begin(), used_extensions.end());
    const bool folders_have_the_numbers =
        std::ranges::none_of(pairs, [](const TestPair& pair) { return has_word(pair.input.stem, Meaning::number); });
    std::set<fs::path> compiled;
    for (fs::path path : folder.files) {
        if (is_source_name(path)) compiled.insert(path.replace_extension());
    }
    Strings misnamed;
    for (const fs::path path : unexplained_files(folder)) {
        if (is_program_or_picture(path) || compiled.contains(path)) continue;
        const std::string numbered_part = folders_have_the_numbers ? path : path.filename();
        if (has_word(numbered_part, Meaning::number) || closest_match(lowercase_extension(path), extensions))
            misnamed.push_back(path);
    }
    if (!misnamed.empty())
        folder.note(fmt::format("the judge leaves out {}, since the files of a test case need names such as {} and {}",
                                folder.list(misnamed), pairs.front().input.path, pairs.front().answer));
}

}  // namespace

void note_unused_files(const TestFolder& folder, const std::vector<TestPair>& pairs) {
    note_unread_settings(folder);
    note_other_documents(folder);
    note_misnamed_tests(folder, pairs);
}

}  // namespace xorjudge::formats::plain
