#include "report/html.hpp"

#include <fmt/core.h>

#include <kainjow/mustache.hpp>
#include <map>

#include "base/files.hpp"
#include "base/text.hpp"

namespace xorjudge::report {
namespace {

namespace mustache = kainjow::mustache;

std::string read_template(const std::string& file_name) {
    return read_file(find_bundled_folder() / "pages/templates" / file_name);
}

mustache::data to_template_data(const Json& value) {
    if (value.is_null() || (value.is_string() && value.get_ref<const std::string&>().empty())) return false;
    if (value.is_boolean()) return value.get<bool>();
    if (value.is_string()) return value.get<std::string>();
    if (value.is_number()) return value.dump();
    mustache::data data(value.is_array() ? mustache::data::type::list : mustache::data::type::object);
    if (value.is_array()) {
        for (const Json& item : value) data.push_back(to_template_data(item));
    } else {
        for (const auto& [key, item] : value.items()) data[key] = to_template_data(item);
    }
    return data;
}

// Takes what {{> NAME}} includes from a file. The library would take it from the data, which holds users' text.
class TemplateContext : public mustache::context<std::string> {
public:
    using context::context;

    const mustache::data* get_partial(const std::string& name) const override {
        if (!files_.contains(name)) files_.emplace(name, read_template(name));
        return &files_.at(name);
    }

private:
    mutable std::map<std::string, mustache::data> files_;
};

}  // namespace

std::string render_html(const std::string& name, const Json& data) {
    mustache::mustache page(read_template(name + ".html"));
    page.set_custom_escape(escape_html);
    const mustache::data values = to_template_data(data);
    TemplateContext context(&values);
    std::string html = page.render(context);
    if (!page.is_valid())
        throw InternalError(fmt::format("the template {}.html is broken: {}", name, page.error_message()));
    return html;
}

fs::path find_bundled_folder() {
    return fs::read_symlink("/proc/self/exe").parent_path().parent_path() / "share/xorjudge";
}

}  // namespace xorjudge::report
