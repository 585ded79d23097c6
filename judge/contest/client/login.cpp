#include "contest/client/login.hpp"

#include <unistd.h>

#include <iostream>

#include "base/hash.hpp"
#include "contest/client/retrying.hpp"
#include "http/listener.hpp"

namespace xorjudge::contest {
namespace {

constexpr const char* token_path = "/site/token";

void set_if_empty(std::string& value, const std::string& fallback) {
    if (value.empty()) value = fallback;
}

std::string environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

void ask_for_password(http::ClientOptions& login, bool ask_for_username) {
    if (ask_for_username) {
        write_all(STDERR_FILENO,
                  login.username.empty() ? "Username: " : "Username [" + printable_line(login.username) + "]: ");
        std::string name;
        std::getline(std::cin, name);
        if (!trimmed(name).empty()) login.username = trimmed(name);
    }
    const char* typed = ::getpass("Password: ");
    login.password = typed != nullptr ? typed : "";
    login.use_netrc = false;
}

// The server counts wrong passwords for each user agent. This one differs for each user of each computer, so that other
// people's guesses do not lock this user out.
std::string user_agent(const fs::path& settings_folder) {
    const Digest user = compute_digest(http::host_name() + settings_folder.string());
    return "User-Agent: xorjudge/" XORJUDGE_VERSION " (" + user.substr(0, 12) + ")";
}

http::Client client_with_token(const SavedLogin& saved, const std::string& agent) {
    return http::Client(saved_server_options(saved), {agent, "Authorization: Bearer " + saved.token});
}

http::ClientResponse get_account(http::Client client, const std::string& contest) {
    return get_with_retries(client, "/api/contests/" + contest + "/account");
}

bool is_issued_by(const SavedLogin& saved, const TrustedServer& server) {
    return !saved.token.empty() && saved.url == server.connection.url && saved.contest == server.contest &&
           saved.fingerprint == server.connection.fingerprint && saved.certificate == server.connection.certificate &&
           lowercase(saved.username) == lowercase(server.connection.username);
}

// Checks the password. If there is none, or it is wrong, this asks for one on the terminal.
void require_password(TrustedServer& server, const std::string& agent, bool ask_for_username, bool was_signed_in) {
    http::ClientOptions& login = server.connection;
    const auto works = [&] {
        if (!login.use_netrc && login.password.empty()) return false;
        const http::ClientResponse response = get_account(http::Client(login, {agent}), server.contest);
        if (response.status != 401) parse_response(response);
        return response.status != 401;
    };
    if (works()) return;
    if (was_signed_in && login.password.empty())
        write_all(STDERR_FILENO, "The saved sign-in is no longer valid for this server.\n");
    if (::isatty(STDIN_FILENO) != 0) {
        ask_for_password(login, ask_for_username);
        if (works()) return;
    } else if (login.password.empty()) {
        throw UsageError("cannot ask for the password without a terminal; give --user, and set XORJUDGE_PASSWORD");
    }
    throw UsageError("wrong username or password");
}

}  // namespace

SignedIn sign_in_to_contest(SignInOptions options) {
    const std::string agent = user_agent(options.settings_folder);
    SavedLogin saved = read_saved_login(options.settings_folder);
    set_if_empty(options.server.url, environment_variable("XORJUDGE_URL"));
    set_if_empty(options.server.url, saved.url);
    if (options.server.certificate.empty())
        set_if_empty(options.server.fingerprint, environment_variable("XORJUDGE_FINGERPRINT"));
    if (options.server.url.empty())
        throw UsageError("give the contest's address, as in --url https://192.168.1.2:8080; you need it only once");
    TrustedServer server = find_server(options.server, saved);
    http::ClientOptions& login = server.connection;
    if (!options.username.empty()) login.username = options.username;
    set_if_empty(login.username, environment_variable("XORJUDGE_USER"));
    set_if_empty(login.password, environment_variable("XORJUDGE_PASSWORD"));
    const bool is_named = !login.username.empty();
    if (server.has_saved_address) set_if_empty(login.username, saved.username);
    const bool is_saved_account = server.has_saved_address && lowercase(login.username) == lowercase(saved.username);
    if (is_saved_account) set_if_empty(login.password, saved.password);
    login.use_netrc = login.username.empty();

    if (is_issued_by(saved, server) && get_account(client_with_token(saved, agent), server.contest).status == 200) {
        const bool is_wrong =
            !login.password.empty() && get_account(http::Client(login, {agent}), server.contest).status == 401;
        if (!is_wrong) return {client_with_token(saved, agent), server.contest, true};
    }
    require_password(server, agent, !is_named, is_saved_account && !saved.token.empty());

    saved = {.url = login.url,
             .certificate = login.certificate,
             .fingerprint = login.fingerprint,
             .contest = server.contest,
             .username = login.username};
    http::Client client(login, {agent});
    const bool issues_tokens = get_with_retries(client, token_path).status == 405;
    // A password from ~/.netrc gets no token, so that an edit of that file takes effect at once.
    if (issues_tokens && !login.use_netrc) {
        const http::ClientResponse response = with_retries([&] { return client.send("POST", token_path, "{}"); });
        saved.token = text_member(parse_response(response), "token", true);
        client = client_with_token(saved, agent);
    }
    save_login(options.settings_folder, saved);
    return {std::move(client), server.contest, issues_tokens};
}

void revoke_token(const SavedLogin& saved, const fs::path& settings_folder) {
    const Json contests = parse_response(http::Client(saved_server_options(saved)).get("/api/contests"));
    if (!contests.is_array() || contests.size() != 1 || text_member(contests[0], "id") != saved.contest)
        throw UsageError("another contest is at " + saved.url + " now");
    const http::ClientResponse response =
        client_with_token(saved, user_agent(settings_folder)).send("DELETE", token_path, "{}");
    if (response.status != 401) parse_response(response);
}

}  // namespace xorjudge::contest
