#include "cli/saved_login.hpp"

#include <fmt/core.h>

#include "base/yaml.hpp"
#include "cli/context.hpp"

namespace xorjudge::cli {
namespace {

// Empty if the user has no folder for settings.
fs::path login_file() {
    return config_folder().empty() ? "" : config_folder() / "login.yaml";
}

}  // namespace

SavedLogin read_saved_login() {
    if (!fs::exists(login_file())) return {};
    const Yaml file = Yaml::read(login_file());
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

void save_login(const SavedLogin& login) {
    if (login_file().empty()) return;
    std::string text = "# `judge sign-out` revokes the token, and removes this file.\nversion: 2\n";
    for (const auto& [key, value] : {std::pair{"url", login.url},
                                     {"certificate", login.certificate},
                                     {"fingerprint", login.fingerprint},
                                     {"contest", login.contest},
                                     {"username", login.username},
                                     {"token", login.token}}) {
        if (!value.empty()) text += fmt::format("{}: {}\n", key, yaml_quoted(value));
    }
    fs::create_directories(login_file().parent_path());
    const auto write = [&](int descriptor) { write_all(descriptor, text); };
    replace_file(login_file(), write, 0600);
}

void remove_saved_login() {
    if (!login_file().empty()) fs::remove(login_file());
}

}  // namespace xorjudge::cli
