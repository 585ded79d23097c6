// judge submit: sends a submission through a contest's CLICS API, and waits for the verdict.

#include <fmt/core.h>
#include <unistd.h>

#include <thread>

#include "base/hash.hpp"
#include "cli/context.hpp"
#include "contest/client/login.hpp"
#include "contest/client/retrying.hpp"
#include "contest/model/commands.hpp"
#include "problem/package_dir.hpp"

namespace xorjudge::cli {
namespace {

using namespace std::chrono_literals;
using contest::get_with_retries;
using contest::parse_response;

struct SubmitOptions {
    Strings files;
    std::string problem;
    std::string language;
    contest::SignInOptions login{.settings_folder = config_folder()};
    bool no_wait = false;
};

// Returns the first of `objects` that `fits`. If none does, it throws a UsageError that lists them by `key`.
Json choose(const Json& objects, const char* key, const std::string& error_prefix,
            const std::function<bool(const Json&)>& fits) {
    Strings all;
    for (const Json& object : objects) {
        if (fits(object)) return object;
        all.push_back(text_member(object, key));
    }
    throw UsageError(all.empty() ? "the contest has not started" : error_prefix + join(all, ", "));
}

std::vector<http::FormPart> make_submission_form(http::Client& client, const std::string& base,
                                                 const SubmitOptions& options) {
    std::vector<http::FormPart> parts;
    for (const std::string& path : options.files) {
        for (const File& file : read_submission(path).files) {
            if (file.content.size() > contest::max_outputs_upload_size)
                throw UsageError(fmt::format("{} exceeds {}, which is the most that any submission may have", file.name,
                                             describe(contest::max_outputs_upload_size)));
            parts.push_back({"code[]", file.name, file.content.text()});
        }
    }
    const fs::path first = parts.at(0).filename;
    const Json problems = parse_response(get_with_retries(client, base + "/problems"));
    const std::string name =
        options.problem.empty() ? fs::path(options.files.front()).stem().string() : options.problem;
    const auto is_problem = [&](const Json& problem) {
        if (options.problem.empty() && problems.size() == 1) return true;
        return is_one_of(lowercase(name),
                         {lowercase(text_member(problem, "id")), lowercase(text_member(problem, "label"))});
    };
    const Json problem =
        choose(problems, "label", "no problem is named '" + name + "'; use --problem with one of: ", is_problem);
    const bool is_output_only = member(problem, "output_only") == true;
    for (const http::FormPart& part : parts) {
        if (!is_output_only && part.bytes.size() > contest::max_submission_size.count)
            throw UsageError(part.filename + " exceeds the limit of 1 MiB for a submission");
    }
    const std::string extension =
        first.extension() == ".C" ? "cpp" : replace_all(lowercase(first.extension().string()), ".", "");
    const auto is_language = [&](const Json& language) {
        if (!options.language.empty()) return text_member(language, "id") == lowercase(options.language);
        if (is_output_only) return text_member(language, "id") == outputs_language;
        return std::ranges::count(member(language, "extensions"), Json(extension)) > 0;
    };
    const Json language = choose(parse_response(get_with_retries(client, base + "/languages")), "id",
                                 "no language of this contest matches; use --language with one of: ", is_language);
    parts.insert(parts.begin(), {{"problem", {}, text_member(problem, "id", true)},
                                 {"language", {}, text_member(language, "id", true)}});
    return parts;
}

// The server counts a submission once for each of a team's keys, however often it is sent.
std::string post_once(http::Client& client, const std::string& base, const std::vector<http::FormPart>& form) {
    std::string identity = base;
    for (const auto& [name, filename, bytes] : form) identity += compute_digest(filename) + compute_digest(bytes);
    const contest::IdempotencyKey key(config_folder(), compute_digest(identity));
    try {
        const http::ClientResponse response = contest::with_retries(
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
                throw UsageError("the jury has chosen to ignore this submission");
            std::this_thread::sleep_for(std::clamp<Duration>(elapsed_since(start) / 20, 20ms, 2s));
        }
    } catch (const std::runtime_error& error) {
        throw InternalError(fmt::format("{}. Submission {} was received, so do not send it again", error.what(), id));
    }
}

std::string verdict_text(const std::string& verdict, const Json& score, const std::string& message) {
    const report::Colour colour = verdict == "AC" ? report::Colour::green : report::Colour::red;
    std::string text = report::Style::detect(STDOUT_FILENO).paint(colour, printable_line(verdict));
    if (score.is_number()) text += ", score " + report::format_score(score);
    return text + "\n" + (message.empty() ? "" : report::indented(message, 2));
}

ExitCode submit_files(const CommonOptions& common, const SubmitOptions& options) {
    auto [client, contest_id, is_idempotent] = contest::sign_in_to_contest(options.login);
    const std::string base = "/api/contests/" + contest_id;
    const std::vector<http::FormPart> form = make_submission_form(client, base, options);
    const std::string id = is_idempotent
                               ? post_once(client, base, form)
                               : text_member(parse_response(client.post_form(base + "/submissions", form)), "id", true);
    Json result{{"submission", id},   {"problem", form[0].bytes}, {"language", form[1].bytes},
                {"verdict", nullptr}, {"score", nullptr},         {"message", ""}};
    write_all(common.json ? STDERR_FILENO : STDOUT_FILENO,
              printable_line(fmt::format("Submission {} to {} in {} was received.", id, form[0].bytes, form[1].bytes)) +
                  "\n");
    std::string verdict;
    bool is_partly_right = false;
    if (!options.no_wait) {
        const Json judgement = wait_for_judgement(client, base, id);
        result["verdict"] = verdict = text_member(judgement, "judgement_type_id");
        result["score"] = member(judgement, "score");
        if (verdict == "JE")
            result["message"] = "The judge had an internal error. You get no penalty, and the jury has been told.";
        const http::ClientResponse response = get_with_retries(client, "/site/submissions/" + id);
        const Json details = response.status == 200 ? parse_response(response) : Json();
        if (verdict == "CE") result["message"] = text_member(member(details, "report"), "message");
        const Json& subtasks = member(member(details, "report"), "subtasks");
        is_partly_right = verdict == "AC" && std::ranges::any_of(subtasks, [](const Json& subtask) {
                              return member(subtask, "partial") == true && member(subtask, "max_score") != 0;
                          });
        if (is_partly_right) result["message"] = "The solution is only partly right.";
        if (member(details, "practice") == true)
            print_stderr(
                "This submission was sent after the end of the contest, so it does not count on the scoreboard.");
        if (member(details, "after_editorial") == true)
            print_stderr("You have read the editorial, so this submission earns no points.");
        if (const Json& late = member(details, "late_percent"); late.is_number())
            print_stderr(fmt::format("This submission is late, so it loses {}% of its points.", late.get<double>()));
        if (!common.json) print(verdict_text(verdict, result["score"], result["message"]));
    }
    if (common.json) print(dump_json(result) + "\n");
    if (options.no_wait || (verdict == "AC" && !is_partly_right)) return ExitCode::ok;
    return verdict == "JE" ? ExitCode::internal_error : ExitCode::rejected;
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
