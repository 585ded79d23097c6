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
    return fmt::format("{}{}\n", checksum_label, compute_digest(rest).substr(0, 16));
}

std::string read_token(const Yaml& file) {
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
std::string extract_certificates(const std::string& pem) {
    std::string kept;
    bool is_inside = false;
    for (const std::string& line : split(normalize_newlines(pem), '\n')) {
        is_inside = is_inside || line.starts_with("-----BEGIN CERTIFICATE");
        if (is_inside) kept.append("  ").append(line).append("\n");
        is_inside = is_inside && !line.starts_with("-----END");
    }
    return kept;
}

}  // namespace

WorkerConfig read_worker_config(const fs::path& file) {
    const Yaml read = Yaml::read(file);
    read.require_version(1);
    // An unknown key is quoted, and one that has run into its value would give the credential away.
    for (const Yaml& entry : read.entries()) {
        if (entry.key().size() > 16) entry.fail("write this line as KEY: VALUE, with a space after the colon");
    }
    read.allow_keys({"version", "server", "nats", "token", "certificate", "fingerprint"});
    WorkerConfig config{.server = std::string(trimmed(read.at("server").text())), .token = read_token(read)};
    if (const Yaml* written = read.find("fingerprint")) {
        config.fingerprint = parse_fingerprint(written->text()).value_or("");
        if (config.fingerprint.empty())
            written->fail("a fingerprint has 64 hexadecimal digits; copy the server's worker.yaml again");
        if (lowercase(config.server).starts_with("http://"))
            read.at("server").fail("this server uses HTTPS; write https:// in place of http://");
    }
    const bool uses_tls = !config.fingerprint.empty();
    if (config.server.find("://") == std::string::npos) config.server.insert(0, uses_tls ? "https://" : "http://");
    while (config.server.ends_with('/')) config.server.pop_back();
    try {
        config.nats = nats::parse_address(read.at("nats").text());
    } catch (const UsageError& error) {
        read.at("nats").fail(error.what());
    }
    if (const Yaml* certificate = read.find("certificate")) config.certificate = certificate->text();
    config.nats.certificate = config.certificate;
    return config;
}

std::string read_or_create_worker_token(const fs::path& file) {
    return fs::exists(file) ? read_token(Yaml::read(file)) : random_token();
}

bool is_worker_config_edited(const fs::path& file) {
    const std::string text = fs::exists(file) ? normalize_newlines(read_file(file)) : "";
    const std::size_t at = text.find(checksum_label);
    if (at == std::string::npos) return false;
    const std::string rest = text.substr(0, at);
    return text != rest + checksum_line(rest);
}

void write_worker_config(const fs::path& file, const WorkerConfig& config, const Strings& other_urls) {
    std::string text = fmt::format(
        "# Copy this file to another machine, and there run: judge worker worker.yaml\n"
        "# Keep it from the teams: it lets its holder read the secret cases and give verdicts.\n"
        "version: 1\n{}server: {}\nnats: {}\ntoken: {}\n",
        other_urls.empty() ? "" : "# The server is also at " + join(other_urls, " and ") + "\n", config.server,
        yaml_quoted(config.nats.url()), yaml_quoted(config.token));
    if (!config.certificate.empty()) text += "certificate: |\n" + extract_certificates(config.certificate);
    if (!config.fingerprint.empty()) text += "fingerprint: " + yaml_quoted(config.fingerprint) + "\n";
    text += checksum_line(text);
    const auto write = [&](int descriptor) {
        write_all(descriptor, text);
        ::fsync(descriptor);  // an empty file would stop the server's next start
    };
    replace_file(file, write, 0600);
}

}  // namespace xorjudge::contest
