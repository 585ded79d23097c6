// Exports the graders as include/, where the format knows a driver only by its name, and has no macro EVAL.
#include "formats/export/parts.hpp"
#include "problem/file_kinds.hpp"

namespace xorjudge::formats {
namespace {

File with_eval_defined(File file, const Problem& problem) {
    if (!problem.conventions.defines_eval || !is_c_or_cpp_source(file.name)) return file;
    const std::string text = file.content.text();
    if (has_substring(text, "EVAL"))
        file.content = Content::from_string("#define EVAL 1\n" + std::string(without_byte_order_mark(text)));
    return file;
}

Files include_folder(const std::string& code, const Grader& grader, const ExportedPackage& package) {
    Files files = grader.files;
    const std::string stem = fs::path(grader.entry).stem();
    if (stem.empty() || code == "c" || code == "cpp") return files;
    if (code.starts_with("python")) {
        std::ranges::find(files, grader.entry, &File::name)->name = "__main__.py";
    } else if (code == "java" && stem != "Main") {
        const std::string driver = fmt::format(
            "public class Main {{\n    public static void main(String[] arguments) throws Throwable {{\n"
            "        {}.main(arguments);\n    }}\n}}\n",
            stem);
        files.push_back({"Main.java", Content::from_string(driver)});
    } else if (lowercase(stem) != "main") {
        package.refuse("a grader for " + code);
    }
    return files;
}

}  // namespace

void write_graders(const Problem& problem, ExportedPackage& package) {
    for (const auto& [code, grader] : problem.graders) {
        for (const File& file : include_folder(code, grader, package))
            package.add("include/" + code + "/" + file.name, with_eval_defined(file, problem).content);
    }
    if (is_icpc(problem)) return;  // write_attachments() copies its attachments/
    Files attachments;
    for (const File& file : problem.attachments) {
        const fs::path path = file.name;
        const std::string code = language_code_of(path);
        const auto grader = problem.graders.find(code);
        const bool is_template = grader != problem.graders.end() && path.stem() == grader->second.submission_name;
        const std::string name = is_template && !package.has_legacy_data()
                                     ? "templates/" + code + "/" + path.filename().string()
                                     : sanitize_name(replace_all(file.name, "/", "-"));
        put_file(attachments, {name, file.content});
    }
    for (const File& file : attachments) package.add("attachments/" + file.name, file.content);
}

void adapt_to_graders(Problem& problem, ExportedPackage& package) {
    // The format has no way to name the unit that starts a Pascal program.
    if (!is_icpc(problem) && problem.graders.size() > 1 && problem.graders.erase("pascal") > 0) {
        std::erase(problem.languages, "pascal");
        package.note("the grader for Pascal is left out");
    }
    if (is_output_only(problem) && !is_icpc(problem))
        package.note("the inputs and the outputs get new names, which are those of the files in data/secret/");
    for (JurySolution& solution : problem.jury_solutions) {
        Source& source = solution.source;
        if (is_outputs(source) && !is_icpc(problem)) source.read_error = "its outputs have the names of another format";
        for (File& file : source.files) file = with_eval_defined(std::move(file), problem);
        if (source.files.size() != 1) continue;
        File& file = source.files.front();
        const std::string code = language_code_of(file.name);
        if (code == "pascal" && !problem.graders.empty() && !problem.graders.contains(code))
            source.read_error = "there is no grader for it";
        const std::string name = grader_for(problem, code).submission_name;
        if (!name.empty() && code != "c" && code != "cpp") file.name = name + fs::path(file.name).extension().string();
    }
}

}  // namespace xorjudge::formats
