// Finds a Polygon package's statements and editorials. A statement may be there in four forms. Its sections are best,
// because problem.tex comes from a template that the author may have changed.
#include "formats/polygon/problem_xml.hpp"

namespace xorjudge::formats {
namespace {

// `language` is Polygon's name for it, such as "english".
void add_polygon_document(const ProblemXml& xml, const std::string& language, const fs::path& file, DocumentKind kind,
                          const Problem& problem, Documents& documents) {
    if (!xml.dir.has_file(file) || xml.dir.file(file).size() == Bytes{}) return;
    const Node name = xml.root.child("names").find_child_by_attribute("name", "language", language.c_str());
    const std::string title = name.attribute("value").value();
    add_document(documents, {.language = language_code(language),
                             .file = file,
                             .kind = kind,
                             .title = title == problem.title ? "" : title});
}

}  // namespace

void read_polygon_documents(const ProblemXml& xml, Problem& problem) {
    for (const std::string& language : xml.dir.names("statement-sections")) {
        const fs::path folder = fs::path("statement-sections") / language;
        add_polygon_document(xml, language, folder / "legend.tex", DocumentKind::polygon_sections, problem,
                             problem.statements);
        add_polygon_document(xml, language, folder / "tutorial.tex", DocumentKind::polygon_latex, problem,
                             problem.editorials);
    }
    for (const std::string& language : xml.dir.names("statements")) {
        const fs::path properties = fs::path("statements") / language / "problem-properties.json";
        add_polygon_document(xml, language, properties, DocumentKind::polygon_sections, problem, problem.statements);
    }
    for (const auto& [list, documents] :
         {std::pair{"statements", &problem.statements}, {"tutorials", &problem.editorials}}) {
        for (const Node node : xml.root.child(list).children()) {
            if (node.type() != pugi::node_element) continue;
            const fs::path file = xml.path(node);
            const auto kind = document_kind(file);
            if (kind != DocumentKind::latex && kind != DocumentKind::pdf) continue;
            add_polygon_document(xml, node.attribute("language").value(), file,
                                 kind == DocumentKind::pdf ? DocumentKind::pdf : DocumentKind::polygon_latex, problem,
                                 *documents);
        }
    }
}

}  // namespace xorjudge::formats
