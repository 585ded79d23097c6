#include "contest/cluster/worker_config.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "base/hash.hpp"
#include "base/secrets.hpp"
#include "base/yaml_output.hpp"
#include "contest/config/yaml_keys.hpp"

namespace xorjudge::contest {
namespace {

// Existing files are recognised by this text, so it must not change.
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
            "the token must have 64 hexadecimal digits; copy the server's worker.yaml again, or delete it there");
    return text;
}

// The same PEM file may hold the private key, which must stay on the server.
std::string extract_certificates(const std::string& pem) {
    std::string kept;
    bool is_inside = false;
    for (const std::string& line : split(normalize_newlines(pem), '\n')) {
        is_inside = is_inside || line.starts_with("-----BEGIN CERTIFICATE");
        if (is_inside) kept.append(line).append("\n");
        is_inside = is_inside && !line.starts_with("-----END");
    }
    return kept;
}

}  // namespace

WorkerConfig read_worker_config(const fs::path& file) {
    const Yaml yaml = Yaml::read(file);
    yaml.require_version(1);
    // The error for an unknown key quotes the key. If the space after a colon is missing, that would show the token.
    for (const Yaml& entry : yaml.entries()) {
        if (entry.key().size() > 16) entry.fail("write this line as KEY: VALUE, with a space after the colon");
    }
    yaml.allow_keys({"version", "server", "nats", "token", "certificate", "fingerprint"});
    std::optional<http::Url> server = http::parse_url(yaml.at("server").text());
    if (!server) yaml.at("server").fail("this is not a URL; write it like https://192.168.1.2:8080");
    WorkerConfig config{.token = read_token(yaml)};
    if (const Yaml* written = yaml.find("fingerprint")) {
        config.fingerprint = parse_fingerprint(written->text()).value_or("");
        if (config.fingerprint.empty())
            written->fail("a fingerprint has 64 hexadecimal digits; copy the server's worker.yaml again");
        if (server->scheme == "http")
            yaml.at("server").fail("this server uses HTTPS; write https:// in place of http://");
    }
    if (server->scheme.empty()) server->scheme = config.fingerprint.empty() ? "http" : "https";
    config.server = server->text();
    config.nats = from_scalar(yaml.at("nats"), nats::parse_address);
    if (const Yaml* certificate = yaml.find("certificate")) config.certificate = certificate->text();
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
    YamlMap yaml;
    yaml.comment("Copy this file to another machine, and run this command there: judge worker worker.yaml");
    yaml.comment("Keep it secret. Anyone who has it can read the secret test data and give verdicts.")
        .add("version", 1);
    if (!other_urls.empty()) yaml.comment("The server is also at " + join(other_urls, " and "));
    yaml.add_plain("server", config.server).add("nats", config.nats.url()).add("token", config.token);
    if (!config.certificate.empty()) yaml.add_lines("certificate", extract_certificates(config.certificate));
    yaml.add_unless_empty("fingerprint", config.fingerprint);
    const auto write = [&](int descriptor) {
        write_all(descriptor, yaml.text() + checksum_line(yaml.text()));
        ::fsync(descriptor);  // After a power cut, an empty file would stop the server's next start.
    };
    replace_file(file, write, 0600);
}

}  // namespace xorjudge::contest
