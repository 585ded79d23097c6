#include "contest/client/saved_login.hpp"

#include "base/yaml.hpp"
#include "base/yaml_output.hpp"

namespace xorjudge::contest {

SavedLogin read_saved_login(const fs::path& folder) {
    if (folder.empty() || !fs::exists(folder / "login.yaml")) return {};
    const Yaml file = Yaml::read(folder / "login.yaml");
    file.require_version(2);
    const auto text = [&](const char* key) { return file.find(key) != nullptr ? file.at(key).text() : ""; };
    return {.url = text("url"),
            .certificate = text("certificate"),
            .fingerprint = text("fingerprint"),
            .contest = text("contest"),
            .username = text("username"),
            .token = text("token"),
            .password = text("password")};
}

void save_login(const fs::path& folder, const SavedLogin& login) {
    if (folder.empty()) return;
    YamlMap yaml;
    yaml.comment("`judge sign-out` revokes the token, and removes this file.").add("version", 2);
    yaml.add_unless_empty("url", login.url).add_unless_empty("certificate", login.certificate);
    yaml.add_unless_empty("fingerprint", login.fingerprint).add_unless_empty("contest", login.contest);
    yaml.add_unless_empty("username", login.username).add_unless_empty("token", login.token);
    fs::create_directories(folder);
    const auto write = [&](int descriptor) { write_all(descriptor, yaml.text()); };
    replace_file(folder / "login.yaml", write, 0600);
}

void remove_saved_login(const fs::path& folder) {
    if (!folder.empty()) fs::remove(folder / "login.yaml");
}

}  // namespace xorjudge::contest
