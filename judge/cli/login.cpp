#include "cli/login.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <iostream>

#include "base/yaml.hpp"
#include "cli/retrying.hpp"

namespace xorjudge {
namespace {

void fill_in(std::string& value, const std::string& otherwise) {
    if (value.empty()) value = otherwise;
}

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

http::Login kept_login(const fs::path& file) {
    if (!fs::exists(file)) return {};
    const Yaml kept = Yaml::read(file);
    kept.require_version(1);
    return {kept.at("url").text(), kept.at("username").text(), kept.at("password").text(),
            kept.at("certificate").text()};
}

void keep_login(const fs::path& file, const http::Login& login) {
    fs::create_directories(file.parent_path());
    const std::string text =
        fmt::format("version: 1\nurl: {}\nusername: {}\npassword: {}\ncertificate: {}\n", yaml_quoted(login.url),
                    yaml_quoted(login.username), yaml_quoted(login.password), yaml_quoted(login.certificate));
    replace_file(
        file, [&](int descriptor) { write_all(descriptor, text); }, 0600);
}

void ask_for_password(http::Login& login, bool asks_name) {
    if (asks_name) {
        write_all(STDERR_FILENO, "Username: ");
        std::getline(std::cin, login.username);
    }
    const char* typed = ::getpass("Password: ");
    login.password = typed != nullptr ? typed : "";
}

}  // namespace

Json answer_of(const http::Answer& answer) {
    if (!answer.headers.contains("content-type") || !answer.headers.at("content-type").starts_with("application/json"))
        throw UsageError(
            fmt::format("this does not answer as a contest does (status {}); check the address", answer.status));
    Json body = parse_json(answer.body);
    if (answer.status >= 500) throw Fault("the server says: " + text_member(body, "message"));
    if (answer.status >= 300) throw UsageError("the server says: " + text_member(body, "message"));
    return body;
}

std::pair<http::Client, std::string> sign_in_to_contest(http::Login given) {
    const fs::path file = config_folder().empty() ? "" : config_folder() / "login.yaml";
    const http::Login kept = kept_login(file);
    fill_in(given.url, variable("XORJUDGE_URL"));
    fill_in(given.url, kept.url);
    if (given.url.empty())
        throw UsageError("say where the contest is, as in --url http://192.168.1.2:8080; it is remembered");
    if (given.url.find("://") == std::string::npos) given.url.insert(0, "http://");
    while (given.url.ends_with('/')) given.url.pop_back();
    fill_in(given.username, variable("XORJUDGE_USER"));
    given.password = variable("XORJUDGE_PASSWORD");
    const bool is_named = !given.username.empty();
    if (!given.certificate.empty()) given.certificate = fs::absolute(given.certificate);
    if (given.url == kept.url) {
        fill_in(given.certificate, kept.certificate);
        fill_in(given.username, kept.username);
        if (given.username == kept.username) fill_in(given.password, kept.password);
    }

    http::Login anonymous = given;
    anonymous.username.clear();
    std::string id;
    try {
        const auto patience = given.url == kept.url ? restart_patience : std::chrono::seconds(3);
        const Json contests =
            answer_of(with_retries([&] { return http::Client(anonymous).get("/api/contests"); }, patience));
        if (!contests.is_array() || contests.size() != 1)
            throw UsageError("this address must serve exactly one contest");
        id = text_member(contests[0], "id", true);
    } catch (const http::Untrusted& doubt) {
        throw UsageError(fmt::format("{}; get it from the jury, and add --certificate FILE", doubt.what()));
    } catch (const http::Unreachable& silence) {
        throw UsageError(silence.what());
    }
    const auto is_known = [&] {
        return (given.username.empty() || !given.password.empty()) &&
               with_retries([&] { return http::Client(given).get("/api/contests/" + id + "/account"); }).status != 401;
    };
    if (!is_known()) {
        if (::isatty(STDIN_FILENO) != 0) ask_for_password(given, !is_named);
        if (::isatty(STDIN_FILENO) == 0 || !is_known())
            throw UsageError(given.password.empty()
                                 ? "there is no terminal to ask on; give --user, and the password in XORJUDGE_PASSWORD"
                                 : "wrong username or password");
    }
    http::Client client(given);
    answer_of(get_with_retries(client, "/api/contests/" + id + "/account"));
    if (!file.empty()) keep_login(file, given);
    return {std::move(client), id};
}

}  // namespace xorjudge
