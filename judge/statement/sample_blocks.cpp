#include "statement/sample_blocks.hpp"

#include <fmt/core.h>

#include <boost/regex.hpp>

#include "problem/samples.hpp"
#include "report/markdown.hpp"

namespace xorjudge::statement {
namespace {

constexpr Bytes max_sample_size = kib(64);

// A browser drops a newline that directly follows <pre>, so one is added.
std::string preformatted(const char* css_class, std::string_view text) {
    const std::string attribute = *css_class == '\0' ? "" : fmt::format(" class=\"{}\"", css_class);
    return fmt::format("<pre{}>{}{}</pre>", attribute, text.starts_with('\n') ? "\n" : "", escape_html(text));
}

// Each run of lines that start with `<` is read, and each run of lines that start with `>` is written.
std::string interaction_html(const std::string& text) {
    std::string html;
    std::string run;
    char direction = ' ';
    const auto end_run = [&] {
        const char* css_class = direction == '<' ? "read" : direction == '>' ? "write" : "";
        if (!run.empty()) html += preformatted(css_class, std::exchange(run, {}));
    };
    for (const std::string& line : split(text, '\n')) {
        if (line.empty()) continue;
        const char mark = line[0] == '<' || line[0] == '>' ? line[0] : ' ';
        if (mark != direction) end_run();
        direction = mark;
        run += line.substr(mark == ' ' ? 0 : 1) + "\n";
    }
    end_run();
    return html;
}

// Builds one sample from its parts.
class SampleWriter {
public:
    explicit SampleWriter(std::size_t number) : number_(number) {}

    void add_input(const Content& content) { add("sample-input", "Input", "Sample input", "", content); }
    void add_output(const Content& content) { add("sample-output", "Output", "Sample output", "", content); }
    void add_arguments(const Strings& arguments) {
        add("sample-file", "Arguments", "Arguments for sample", "", Content::from_string(join(arguments, " ")));
    }
    void add_file(const File& file) {
        add("sample-file", "File for sample", "File for sample", " (" + file.name + ")", file.content);
    }
    void add_interaction(const Content& content) {
        const std::string text = shown_text(content);
        markdown_ += fmt::format("\n\n**Dialogue {}** (`<` is what you read, `>` what you print)\n\n{}", number_,
                                 report::markdown_code_block(text));
        html_ += fmt::format("<div class=\"sample-interaction\"><h4>Sample interaction {}</h4>{}</div>", number_,
                             interaction_html(text));
    }

    void append_to(SampleBlocks& blocks) const {
        if (!markdown_.empty()) blocks.push_back({markdown_, "<div class=\"sample\">" + html_ + "</div>\n"});
    }

private:
    static std::string shown_text(const Content& content) {
        return normalize_newlines(truncate_text(content.head(max_sample_size + kib(1)), max_sample_size.count));
    }

    void add(const char* css_class, const char* short_heading, const char* heading, const std::string& note,
             const Content& content) {
        const std::string text = shown_text(content);
        markdown_ += fmt::format("\n\n**{} {}**{}\n\n{}", short_heading, number_, report::escape_markdown(note),
                                 report::markdown_code_block(text));
        html_ += fmt::format("<div class=\"{}\"><h4>{} {}{}</h4>{}</div>", css_class, heading, number_,
                             escape_html(note), preformatted("", text));
    }

    std::size_t number_;
    std::string markdown_;
    std::string html_;
};

// The first group of `place` matches for {{nextsample}} only.
void place_in(std::string& text, const boost::regex& place, const SampleBlocks& samples,
              std::string SampleBlock::*form) {
    auto next = samples.begin();
    const auto take_until = [&](SampleBlocks::const_iterator end) {
        std::string taken;
        for (; next != end; ++next) taken += (*next).*form;
        return taken;
    };
    text = boost::regex_replace(text, place, [&](const boost::smatch& use) {
        return take_until(use[1].matched && next != samples.end() ? next + 1 : samples.end());
    });
    text += take_until(samples.end());
}

}  // namespace

SampleBlocks sample_blocks(const Problem& problem) {
    SampleBlocks blocks;
    for (const TestCase* test : statement_order_samples(problem)) {
        SampleWriter sample(blocks.size() + 1);
        if (!test->settings->arguments.empty()) sample.add_arguments(test->settings->arguments);
        for (const File& file : test->files) sample.add_file(file);
        FilesByExtension files = displayed_files(problem, *test);
        if (!problem.answers_are_outputs)
            std::erase_if(files, [](const auto& file) { return file.second.size().count == 0; });
        if (files.contains(".interaction")) sample.add_interaction(files.at(".interaction"));
        if (files.contains(".in")) sample.add_input(files.at(".in"));
        if (files.contains(".ans")) sample.add_output(files.at(".ans"));
        sample.append_to(blocks);
    }
    return blocks;
}

SampleBlocks sample_blocks(const std::vector<OwnExample>& examples) {
    SampleBlocks blocks;
    for (const OwnExample& example : examples) {
        SampleWriter sample(blocks.size() + 1);
        sample.add_input(Content::from_string(example.input));
        sample.add_output(Content::from_string(example.output));
        sample.append_to(blocks);
    }
    return blocks;
}

void place_samples(const SampleBlocks& samples, Conversion& conversion) {
    static const boost::regex in_markdown(R"(^[ \t]*\{\{(?:(nextsample)|remainingsamples)\}\}[ \t]*$\n?)");
    static const boost::regex in_html(R"(<p>\{\{(?:(nextsample)|remainingsamples)\}\}</p>\n?)");
    place_in(conversion.markdown, in_markdown, samples, &SampleBlock::markdown);
    place_in(conversion.html, in_html, samples, &SampleBlock::html);
}

}  // namespace xorjudge::statement
