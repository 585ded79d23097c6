#include "cli/login.hpp"

#include <unistd.h>

#include <iostream>

#include "base/hash.hpp"
#include "cli/context.hpp"
#include "cli/retrying.hpp"

namespace xorjudge::cli {
namespace {

constexpr const char* token_path = "/site/token";

void fill_in(std::string& value, const std::string& otherwise) {
    if (value.empty()) value = otherwise;
}

std::string variable(const char* name) {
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

// The server counts wrong passwords by this, so a rival's guesses do not count against this user.
std::string user_agent() {
    std::array<char, 256> host{};
    ::gethostname(host.data(), host.size() - 1);
    return "User-Agent: xorjudge/" XORJUDGE_VERSION " (" +
           compute_digest(host.data() + config_folder().string()).substr(0, 12) + ")";
}

http::Client client_with_password(const http::ClientOptions& login) {
    http::Client client(login);
    client.headers = {user_agent()};
    return client;
}

http::Client client_with_token(const SavedLogin& saved) {
    http::Client client(saved_server_options(saved));
    client.headers = {user_agent(), "Authorization: Bearer " + saved.token};
    return client;
}

http::ClientResponse get_account(http::Client client, const std::string& contest) {
    return get_with_retries(client, "/api/contests/" + contest + "/account");
}

bool is_issued_by(const SavedLogin& saved, const TrustedServer& server) {
    return !saved.token.empty() && saved.url == server.connection.url && saved.contest == server.contest &&
           saved.fingerprint == server.connection.fingerprint && saved.certificate == server.connection.certificate &&
           lowercase(saved.username) == lowercase(server.connection.username);
}

// Asks on the terminal if what the login has does not work.
void require_password(TrustedServer& server, bool ask_for_username, bool was_signed_in) {
    http::ClientOptions& login = server.connection;
    const auto works = [&] {
        if (!login.use_netrc && login.password.empty()) return false;
        const http::ClientResponse response = get_account(client_with_password(login), server.contest);
        if (response.status != 401) parse_response(response);
        return response.status != 401;
    };
    if (works()) return;
    if (was_signed_in && login.password.empty()) print_stderr("The saved sign-in is no longer valid for this server.");
    if (::isatty(STDIN_FILENO) != 0) {
        ask_for_password(login, ask_for_username);
        if (works()) return;
    } else if (login.password.empty()) {
        throw UsageError("there is no terminal to ask on; give --user, and the password in XORJUDGE_PASSWORD");
    }
    throw UsageError("wrong username or password");
}

}  // namespace

SignedIn sign_in_to_contest(SignInOptions options) {
    SavedLogin saved = read_saved_login();
    fill_in(options.server.url, variable("XORJUDGE_URL"));
    fill_in(options.server.url, saved.url);
    if (options.server.certificate.empty()) fill_in(options.server.fingerprint, variable("XORJUDGE_FINGERPRINT"));
    if (options.server.url.empty())
        throw UsageError("say where the contest is, as in --url https://192.168.1.2:8080; it is remembered");
    TrustedServer server = find_server(options.server, saved);
    http::ClientOptions& login = server.connection;
    if (!options.username.empty()) login.username = options.username;
    fill_in(login.username, variable("XORJUDGE_USER"));
    fill_in(login.password, variable("XORJUDGE_PASSWORD"));
    const bool is_named = !login.username.empty();
    if (server.has_saved_address) fill_in(login.username, saved.username);
    const bool is_saved_account = server.has_saved_address && lowercase(login.username) == lowercase(saved.username);
    if (is_saved_account) fill_in(login.password, saved.password);
    login.use_netrc = login.username.empty();

    if (is_issued_by(saved, server) && get_account(client_with_token(saved), server.contest).status == 200) {
        const bool is_wrong =
            !login.password.empty() && get_account(client_with_password(login), server.contest).status == 401;
        if (!is_wrong) return {client_with_token(saved), server.contest, true};
    }
    require_password(server, !is_named, is_saved_account && !saved.token.empty());

    saved = {.url = login.url,
             .certificate = login.certificate,
             .fingerprint = login.fingerprint,
             .contest = server.contest,
             .username = login.username};
    http::Client client = client_with_password(login);
    const bool issues_tokens = get_with_retries(client, token_path).status == 405;
    // ~/.netrc is read each time, so that an edit of it counts.
    if (issues_tokens && !login.use_netrc) {
        const http::ClientResponse response = with_retries([&] { return client.send("POST", token_path, "{}"); });
        saved.token = text_member(parse_response(response), "token", true);
        client = client_with_token(saved);
    }
    save_login(saved);
    return {std::move(client), server.contest, issues_tokens};
}

void revoke_token(const SavedLogin& saved) {
    const Json contests = parse_response(http::Client(saved_server_options(saved)).get("/api/contests"));
    if (!contests.is_array() || contests.size() != 1 || text_member(contests[0], "id") != saved.contest)
        throw UsageError("another contest is at " + saved.url + " now");
    const http::ClientResponse response = client_with_token(saved).send("DELETE", token_path, "{}");
    if (response.status != 401) parse_response(response);
}

}  // namespace xorjudge::cli
