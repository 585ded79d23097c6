#include "toolchain/layout.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "toolchain/java.hpp"

namespace xorjudge {
namespace {

bool is_source(const std::string& name, const Language& language) {
    return std::ranges::count(language.extensions, fs::path(name).extension().string()) > 0;
}

bool is_plain(const std::string& name) {
    return is_word(name.front()) &&
           std::ranges::all_of(name, [](char c) { return is_word(c) || c == '.' || c == '-' || c == '/'; });
}

// A lone file takes the entry point's name, so that a random.py does not hide the module of that name; but not where
// the problem's own driver is the entry point, and imports it.
std::string name_for_lone_file(const std::string& name, const Files& included, const Language& language) {
    if (!language.entry.empty() && find_file(included, language.entry) == nullptr) return language.entry;
    const bool fits = is_plain(name) && is_source(name, language) && !name.ends_with("_test.go");
    return fits ? name : "submission" + language.extensions.front();
}

void name_java_files(Files& files, const Language& language) {
    for (File& file : files) {
        if (!is_source(file.name, language)) continue;
        const std::string type = outline_java(file.content.text()).public_type;
        const std::string name = fs::path(file.name).replace_filename(type + language.extensions.front());
        if (!type.empty() && type.size() < 200 && find_file(files, name) == nullptr) file.name = name;
    }
}

std::string main_class(const Layout& layout, const Language& language) {
    Words candidates;
    for (const File& file : layout.files) {
        if (!is_source(file.name, language)) continue;
        const JavaOutline outline = outline_java(file.content.text());
        for (const std::string& name : outline.main_classes) {
            const std::string simple = name.substr(name.rfind('.') + 1);
            if (simple == "Main" && name == outline.main_classes.front()) return name;
            candidates.insert(simple == outline.public_type ? candidates.begin() : candidates.end(), name);
        }
    }
    return candidates.empty() ? "Main" : candidates.front();
}

void choose_entry(Layout& layout, const Language& language) {
    if (language.entry_is_class) {
        if (layout.entry.empty()) layout.entry = main_class(layout, language);
        return;
    }
    if (language.entry.empty()) return;
    const Words candidates =
        layout.entry.empty() ? Words{language.entry, "main" + language.extensions.front()} : Words{layout.entry};
    const auto found = std::ranges::find_if(
        candidates, [&](const std::string& name) { return find_file(layout.files, name) != nullptr; });
    layout.entry = found != candidates.end() ? *found : candidates.front();
    if (found == candidates.end()) layout.mistake = fmt::format("there is no {} to start from", layout.entry);
}

}  // namespace

Layout lay_out(const Source& source, const Files& included, const Language& language) {
    Layout layout{.files = source.files, .entry = source.entry};
    std::vector<File*> own_sources;
    for (File& file : layout.files) {
        if (layout.files.size() == 1 || is_source(file.name, language)) own_sources.push_back(&file);
    }
    for (File* file : own_sources)
        file->content = Content::of(std::string(without_byte_order_mark(file->content.text())));
    File* lone = own_sources.size() == 1 && (source.entry.empty() || source.entry == own_sources[0]->name)
                     ? own_sources[0]
                     : nullptr;
    if (lone != nullptr) {
        layout.old_name = std::exchange(lone->name, name_for_lone_file(lone->name, included, language));
        layout.entry.clear();
    }
    if (language.entry_is_class) name_java_files(layout.files, language);
    if (lone != nullptr) layout.new_name = lone->name;

    for (const File& file : included) put_file(layout.files, file);
    std::ranges::sort(layout.files, {}, &File::name);
    for (const File& file : layout.files) {
        if (is_source(file.name, language)) layout.sources.push_back("./" + file.name);
    }
    for (const File& file : source.companions) {
        if (find_file(layout.files, file.name) == nullptr) layout.files.push_back(file);
    }
    choose_entry(layout, language);
    if (layout.sources.empty()) layout.mistake = fmt::format("there is no {} file in it", language.name);
    return layout;
}

}  // namespace xorjudge
