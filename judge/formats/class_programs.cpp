#include "formats/class_programs.hpp"

#include <algorithm>
#include <boost/regex.hpp>
#include <set>

namespace xorjudge {
namespace {

struct FileOutline {
    std::string extension;
    bool has_main = false;
    std::set<std::size_t> needs;  // the files that it includes, imports or names

    bool is_c() const { return is_c_or_cpp_source("file" + extension); }
    bool is_library() const { return !has_main && (is_c() || extension == ".java"); }
};

FileOutline outline_of(const StudentFile& file, const std::map<fs::path, std::size_t>& by_name) {
    static const boost::regex main_function(R"(\bmain[ \t]*\()");
    static const boost::regex included(R"re(^[ \t]*#[ \t]*include[ \t]*"([^"\n]{1,200})")re");
    static const boost::regex imported(R"(\b(?:import|from)[ \t]([^\n]*))");
    static const boost::regex word(R"(\w+)");
    const std::string text(without_byte_order_mark(file.content.head(mib(1))));
    FileOutline outline{lowercase(file.own.extension().string()), boost::regex_search(text, main_function)};
    const auto need = [&](const std::string& name) {
        const auto found = by_name.find((file.own.parent_path() / name).lexically_normal());
        if (found != by_name.end()) outline.needs.insert(found->second);
    };
    const auto each = [](const std::string& in, const boost::regex& pattern, int group, const auto& take) {
        for (boost::sregex_token_iterator at(in.begin(), in.end(), pattern, group), end; at != end; ++at)
            take(at->str());
    };
    const auto need_each_word = [&](const std::string& in) {
        each(in, word, 0, [&](const std::string& name) { need(name + outline.extension); });
    };
    if (outline.extension == ".java") {
        need_each_word(text);
    } else if (outline.extension == ".py") {
        each(text, imported, 1, need_each_word);
    } else {
        each(text, included, 1, need);
    }
    return outline;
}

// A C or C++ file with no main() is linked where it includes one of the program's headers.
std::vector<std::size_t> parts_from(std::size_t start, const std::vector<FileOutline>& outlines,
                                    std::set<std::size_t>& linked) {
    std::vector<std::size_t> parts{start};
    const auto add = [&](std::size_t file) {
        if (std::ranges::count(parts, file) == 0) parts.push_back(file);
    };
    std::set<std::size_t> included;
    for (std::size_t done = 0; done < parts.size();) {
        const std::size_t part = parts[done++];
        for (const std::size_t file : outlines[part].needs) {
            if (outlines[file].extension == ".java" && outlines[file].has_main) continue;
            add(file);
            (outlines[file].extension == ".java" ? linked : included).insert(file);
        }
        for (std::size_t file = 0; file < outlines.size(); ++file) {
            if (!outlines[file].is_c() || outlines[file].has_main || !outlines[file].needs.contains(part)) continue;
            add(file);
            linked.insert(file);
        }
    }
    std::erase_if(linked, [&](std::size_t file) { return included.contains(file); });
    return parts;
}

}  // namespace

std::vector<StudentProgram> programs_among(const std::vector<StudentFile>& files) {
    std::map<fs::path, std::size_t> by_name;
    for (std::size_t i = 0; i < files.size(); ++i) by_name[files[i].own] = i;
    std::vector<FileOutline> outlines;
    outlines.reserve(files.size());
    for (const StudentFile& file : files) outlines.push_back(outline_of(file, by_name));

    std::vector<StudentProgram> programs;
    std::set<std::size_t> used;
    // A file with no main() that no program needs is still judged, so that its author learns why it fails.
    for (const bool takes_libraries : {false, true}) {
        for (std::size_t start = 0; start < files.size(); ++start) {
            if (is_header(files[start].own) || outlines[start].is_library() != takes_libraries ||
                (takes_libraries && used.contains(start)))
                continue;
            std::set<std::size_t> linked{start};
            StudentProgram program{parts_from(start, outlines, linked), {files[start].shown}};
            // Names count from the nearest folder that holds them all.
            fs::path top = files[start].own.parent_path();
            for (const std::size_t part : program.files) {
                while (!top.empty() && !files[part].own.string().starts_with(top.string() + "/"))
                    top = top.parent_path();
            }
            for (const std::size_t part : program.files) {
                const File file{top.empty() ? files[part].own : files[part].own.lexically_relative(top),
                                files[part].content};
                put_file(part == start || linked.contains(part) ? program.source.files : program.source.companions,
                         file);
                used.insert(part);
            }
            programs.push_back(std::move(program));
        }
    }
    return programs;
}

}  // namespace xorjudge
