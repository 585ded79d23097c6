#include <fmt/core.h>
#include <unistd.h>

#include <thread>

#include "base/hash.hpp"
#include "cli/context.hpp"
#include "cli/login.hpp"
#include "cli/retrying.hpp"
#include "problem/package_dir.hpp"

namespace xorjudge::cli {
namespace {

using namespace std::chrono_literals;

struct SubmitOptions {
    Strings files;
    std::string problem;
    std::string language;
    SignInOptions login;
    bool no_wait = false;
};

// The one of `objects` that `fits`, or else a UsageError that lists them by `shown`.
Json choose(const Json& objects, const char* shown, const std::string& error_prefix,
            const std::function<bool(const Json&)>& fits) {
    Strings all;
    for (const Json& object : objects) {
        if (fits(object)) return object;
        all.push_back(text_member(object, shown));
    }
    throw UsageError(all.empty() ? "the contest has not started" : error_prefix + join(all, ", "));
}

std::vector<http::FormPart> make_submission_form(http::Client& client, const std::string& base,
                                                 const SubmitOptions& options) {
    std::vector<http::FormPart> parts;
    for (const std::string& path : options.files) {
        for (const File& file : read_submission(path).files) {
            if (file.content.size() > mib(1))
                throw UsageError(file.name + " has over 1 MiB, more than a submission may");
            parts.push_back({"code[]", file.name, file.content.text()});
        }
    }
    const fs::path first = parts.at(0).filename;
    const Json problems = parse_response(get_with_retries(client, base + "/problems"));
    const std::string name =
        options.problem.empty() ? fs::path(options.files.front()).stem().string() : options.problem;
    const Json problem =
        choose(problems, "label", fmt::format("no problem is named '{}'; use --problem with one of: ", name),
               [&](const Json& one) {
                   return is_one_of(lowercase(name),
                                    {lowercase(text_member(one, "id")), lowercase(text_member(one, "label"))}) ||
                          (options.problem.empty() && problems.size() == 1);
               });
    const std::string extension =
        first.extension() == ".C" ? "cpp" : replace_all(lowercase(first.extension().string()), ".", "");
    const Json language =
        choose(parse_response(get_with_retries(client, base + "/languages")), "id",
               "no language of this contest fits; use --language with one of: ", [&](const Json& one) {
                   return options.language.empty() ? std::ranges::count(member(one, "extensions"), Json(extension)) > 0
                                                   : text_member(one, "id") == lowercase(options.language);
               });
    parts.insert(parts.begin(), {{"problem", {}, text_member(problem, "id", true)},
                                 {"language", {}, text_member(language, "id", true)}});
    return parts;
}

// The server takes a submission once for each key of a team, however often it is sent.
std::string post_once(http::Client& client, const std::string& base, const std::vector<http::FormPart>& form) {
    std::string identity = base;
    for (const auto& [name, filename, bytes] : form) identity += compute_digest(filename) + compute_digest(bytes);
    const IdempotencyKey key(compute_digest(identity));
    try {
        const http::ClientResponse response = with_retries(
            [&] { return client.post_form(base + "/submissions", form, {"Idempotency-Key: " + key.text()}); });
        if (response.status < 500) key.forget();
        return text_member(parse_response(response), "id", true);
    } catch (const http::Unreachable& error) {
        throw InternalError(fmt::format(
            "{}. The submission may have arrived. Run the same command again; it counts only once", error.what()));
    }
}

Json wait_for_judgement(http::Client& client, const std::string& base, const std::string& id) {
    const auto start = Clock::now();
    try {
        while (true) {
            const std::string path = fmt::format("{}/judgements?submission_id={}", base, id);
            for (const Json& judgement : parse_response(get_with_retries(client, path))) {
                if (!member(judgement, "judgement_type_id").is_null()) return judgement;
            }
            if (get_with_retries(client, fmt::format("{}/submissions/{}", base, id)).status == 404)
                throw UsageError("the jury has set this submission aside");
            std::this_thread::sleep_for(std::clamp<Duration>(elapsed_since(start) / 20, 20ms, 2s));
        }
    } catch (const std::runtime_error& why) {
        throw InternalError(fmt::format("{}. Submission {} was taken, so do not send it again", why.what(), id));
    }
}

ExitCode submit_files(const CommonOptions& common, const SubmitOptions& options) {
    auto [client, contest_id, is_idempotent] = sign_in_to_contest(options.login);
    const std::string base = "/api/contests/" + contest_id;
    const std::vector<http::FormPart> form = make_submission_form(client, base, options);
    const std::string id = is_idempotent
                               ? post_once(client, base, form)
                               : text_member(parse_response(client.post_form(base + "/submissions", form)), "id", true);
    Json result{{"submission", id},   {"problem", form[0].bytes}, {"language", form[1].bytes},
                {"verdict", nullptr}, {"score", nullptr},         {"message", ""}};
    write_all(
        common.json ? STDERR_FILENO : STDOUT_FILENO,
        printable_line(fmt::format("Submission {} to {} in {} is taken.", id, form[0].bytes, form[1].bytes)) + "\n");
    std::string verdict;
    if (!options.no_wait) {
        const Json judgement = wait_for_judgement(client, base, id);
        result["verdict"] = verdict = text_member(judgement, "judgement_type_id");
        result["score"] = member(judgement, "score");
        if (verdict == "JE")
            result["message"] = "The judge failed on this. It costs you nothing, and the jury has been told.";
        const http::ClientResponse response = get_with_retries(client, "/site/submissions/" + id);
        const Json details = response.status == 200 ? parse_response(response) : Json();
        if (verdict == "CE") result["message"] = text_member(member(details, "report"), "message");
        if (member(details, "practice") == true)
            print_stderr("This was sent after the end of the contest, so it does not count on the scoreboard.");
        const Json& score = result["score"];
        if (!common.json)
            print(fmt::format(
                "{}{}\n{}",
                report::Style::detect(STDOUT_FILENO)
                    .paint(verdict == "AC" ? report::Colour::green : report::Colour::red, printable_line(verdict)),
                score.is_number() ? ", score " + report::format_score(score) : "",
                result["message"].get<std::string>().empty()
                    ? ""
                    : report::indented(result["message"].get<std::string>(), 2)));
    }
    if (common.json) print(dump_json(result) + "\n");
    return options.no_wait || verdict == "AC" ? ExitCode::ok
           : verdict == "JE"                  ? ExitCode::internal_error
                                              : ExitCode::rejected;
}

}  // namespace

Subcommand submit_command() {
    const auto options = std::make_shared<SubmitOptions>();
    return {
        .name = "submit",
        .summary = "Submit a solution to a contest and wait for the verdict",
        .options = {{"FILE", &options->files, "The files of one submission", {}, true},
                    {"-p,--problem", &options->problem, "The problem's label or id (default: the file's name)", "NAME"},
                    {"-l,--language", &options->language, language_help, "ID"},
                    {"-u,--url", &options->login.server.url, "The contest's address (default: the same as last time)",
                     "URL"},
                    {"--user", &options->login.username,
                     "Your username; type the password once, or set XORJUDGE_PASSWORD", "NAME"},
                    {"--fingerprint", &options->login.server.fingerprint,
                     "Trust the server that has this SHA-256 fingerprint, from your password slip", "HEX"},
                    {"--certificate", &options->login.server.certificate, "Trust this certificate for HTTPS", "FILE"},
                    {"--plain-http", &options->login.server.allows_plain_http,
                     "Allow sending the password to another computer without encryption"},
                    {"--no-wait", &options->no_wait, "Do not wait for the verdict"}},
        .run = [options](const CommonOptions& common) { return submit_files(common, *options); }};
}

}  // namespace xorjudge::cli
