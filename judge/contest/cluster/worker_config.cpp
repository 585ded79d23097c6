#include "contest/cluster/worker_config.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "base/files.hpp"
#include "base/fingerprint.hpp"
#include "base/hash.hpp"
#include "base/secrets.hpp"
#include "base/yaml.hpp"

namespace xorjudge::contest {
namespace {

constexpr std::string_view checksum_label = "# By this checksum the server knows whether this file was edited: ";

std::string checksum_line(std::string_view rest) {
    return fmt::format("{}{}\n", checksum_label, digest_of(rest).substr(0, 16));
}

std::string token_in(const Yaml& file) {
    file.require_version(1);
    const Yaml& token = file.at("token");
    std::string text = lowercase(trimmed(token.text()));
    if (text.size() != 64 || text.find_first_not_of("0123456789abcdef") != std::string::npos)
        token.fail(
            "this credential is damaged, since it should have 64 hexadecimal digits; copy the server's "
            "worker.yaml again, or on the server delete it");
    return text;
}

// Indented. The same file may hold the private key, which must stay on the server.
std::string certificates_in(const std::string& pem) {
    std::string kept;
    bool is_inside = false;
    for (const std::string& line : split(with_plain_lines(pem), '\n')) {
        is_inside = is_inside || line.starts_with("-----BEGIN CERTIFICATE");
        if (is_inside) kept.append("  ").append(line).append("\n");
        is_inside = is_inside && !line.starts_with("-----END");
    }
    return kept;
}

}  // namespace

Invitation read_invitation(const fs::path& file) {
    const Yaml read = Yaml::read(file);
    read.require_version(1);
    // An unknown key is quoted, and one that has run into its value would give the credential away.
    for (const Yaml& entry : read.entries()) {
        if (entry.key().size() > 16) entry.fail("write this line as KEY: VALUE, with a space after the colon");
    }
    read.allow_keys({"version", "server", "nats", "token", "certificate", "fingerprint"});
    Invitation invitation{.server = std::string(trimmed(read.at("server").text())), .token = token_in(read)};
    if (const Yaml* written = read.find("fingerprint")) {
        invitation.fingerprint = parse_fingerprint(written->text()).value_or("");
        if (invitation.fingerprint.empty())
            written->fail("a fingerprint has 64 hexadecimal digits; copy the server's worker.yaml again");
        if (lowercase(invitation.server).starts_with("http://"))
            read.at("server").fail("this server uses HTTPS; write https:// in place of http://");
    }
    const bool uses_tls = !invitation.fingerprint.empty();
    if (invitation.server.find("://") == std::string::npos)
        invitation.server.insert(0, uses_tls ? "https://" : "http://");
    while (invitation.server.ends_with('/')) invitation.server.pop_back();
    try {
        invitation.nats = nats::parse_address(read.at("nats").text());
    } catch (const UsageError& error) {
        read.at("nats").fail(error.what());
    }
    if (const Yaml* certificate = read.find("certificate")) invitation.certificate = certificate->text();
    invitation.nats.certificate = invitation.certificate;
    return invitation;
}

std::string token_for(const fs::path& file) {
    return fs::exists(file) ? token_in(Yaml::read(file)) : random_token();
}

bool is_edited_invitation(const fs::path& file) {
    const std::string text = fs::exists(file) ? with_plain_lines(read_file(file)) : "";
    const std::size_t at = text.find(checksum_label);
    if (at == std::string::npos) return false;
    const std::string rest = text.substr(0, at);
    return text != rest + checksum_line(rest);
}

void write_invitation(const fs::path& file, const Invitation& invitation, const Words& other_urls) {
    std::string text = fmt::format(
        "# Copy this file to another machine, and there run: judge worker worker.yaml\n"
        "# Keep it from the teams: it lets its holder read the secret cases and give verdicts.\n"
        "version: 1\n{}server: {}\nnats: {}\ntoken: {}\n",
        other_urls.empty() ? "" : "# The server is also at " + join(other_urls, " and ") + "\n", invitation.server,
        yaml_quoted(invitation.nats.url()), yaml_quoted(invitation.token));
    if (!invitation.certificate.empty()) text += "certificate: |\n" + certificates_in(invitation.certificate);
    if (!invitation.fingerprint.empty()) text += "fingerprint: " + yaml_quoted(invitation.fingerprint) + "\n";
    text += checksum_line(text);
    const auto write = [&](int descriptor) {
        write_all(descriptor, text);
        ::fsync(descriptor);  // an empty file would stop the server's next start
    };
    replace_file(file, write, 0600);
}

}  // namespace xorjudge::contest
