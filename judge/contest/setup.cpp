#include "contest/setup.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/hash.hpp"
#include "contest/clics.hpp"

namespace xorjudge::contest {
namespace {

constexpr const char* identifier_rule =
    "use at most 36 letters, digits, '_', '.' and '-', starting with none of the last two";

template <class Read>
auto from_scalar(const Yaml& value, const Read& read) {
    try {
        return read(value.text());
    } catch (const UsageError& error) {
        value.fail(error.what());
    }
}

std::string text_at(const Yaml& map, const char* key, const std::string& otherwise = {}) {
    const Yaml* value = map.find(key);
    return value != nullptr ? value->text() : otherwise;
}

std::string identifier_in(const Yaml& value) {
    if (!is_identifier(value.text()))
        value.fail(fmt::format("'{}' cannot be an id; {}", value.text(), identifier_rule));
    return value.text();
}

Yaml read_part(const fs::path& file) {
    std::error_code missing;
    if (!fs::exists(file, missing))
        throw BadInput({file}, "there is no such file; `judge contest new` makes a contest's folder");
    return Yaml::read(file);
}

// Each setting is read by itself, so that one mistake does not hide the next.
class SettingsReader {
public:
    SettingsReader(const fs::path& folder, Setup& setup, Diagnostics& errors)
        : folder_(folder), file_(read_part(folder / "contest.yaml")), setup_(setup), errors_(errors) {}

    void read() {
        file_.require_version(1);
        collect(errors_, [&] {
            file_.allow_keys(split_words(
                "version id name formal_name start_time end_time duration scoreboard_freeze_duration scoreboard_type "
                "penalty_time time_zone languages submissions_per_minute virtual recorded "
                // Of CLICS or DOMjudge, and of no consequence here:
                "short_name shortname banner logo location countdown_pause_time scoreboard_thaw_time activate_time "
                "deactivate_time"));
        });
        const std::string name = text_at(file_, "name", text_at(file_, "id", fs::canonical(folder_).filename()));
        setup_.settings = {{"id", "contest"},
                           {"name", name},
                           {"formal_name", text_at(file_, "formal_name", name)},
                           {"zone", ""},
                           {"start", nullptr},
                           {"duration", 0},
                           {"freeze", nullptr},
                           {"penalty", Span(Minutes(20)).count()},
                           {"scoring", false},
                           {"virtual", false}};
        set("id", "id", identifier_in);
        set("time_zone", "zone", [](const Yaml& zone) { return from_scalar(zone, zone_named); });
        read_schedule();
        set("penalty_time", "penalty", [](const Yaml& value) {
            return (parse_integer(value.text()) ? Minutes(value.integer(0, 100'000)) : length_in(value)).count();
        });
        set("scoreboard_type", "scoring", [](const Yaml& type) {
            return type.choice({"pass-fail", "score", "icpc", "ioi"}) % 2 == 1;
        });
        set("virtual", "virtual", [](const Yaml& flag) { return flag.flag(); });
        with("languages", [&](const Yaml& list) {
            for (const Yaml& one : list.one_or_more()) setup_.languages.emplace_back(one.text(), one.position());
        });
        with("submissions_per_minute", [&](const Yaml& rate) {
            setup_.submissions_per_minute = static_cast<unsigned>(rate.integer(1, 100'000));
        });
        with("recorded", [&](const Yaml& feed) {
            if (setup_.settings.at("virtual") != true)
                feed.fail("a recorded contest is played against only with 'virtual: true'");
            if (!fs::is_regular_file(folder_ / feed.text()))
                feed.fail("there is no file " + (folder_ / feed.text()).string());
            setup_.recorded = read_feed(folder_ / feed.text());
        });
    }

private:
    static Span length_in(const Yaml& value) {
        const Span span = from_scalar(value, parse_span);
        if (span < Span::zero() || span > longest_contest)
            value.fail(fmt::format("'{}' must be from 0:00:00 to 366 days", value.key()));
        return span;
    }

    void with(const char* key, const std::function<void(const Yaml&)>& take) {
        if (const Yaml* value = file_.find(key)) collect(errors_, [&] { take(*value); });
    }

    void set(const char* key, const char* setting, const std::function<Json(const Yaml&)>& read) {
        with(key, [&](const Yaml& value) {
            setup_.settings[setting] = read(value);
            setup_.positions[setting] = value.position();
        });
    }

    void read_schedule() {
        const Json& settings = setup_.settings;
        const auto moment = [&](const Yaml& value) {
            return stored(
                from_scalar(value, [&](const std::string& text) { return parse_time(text, settings.at("zone")); }));
        };
        const std::size_t earlier_errors = errors_.size();
        set("start_time", "start", moment);
        set("duration", "duration", [](const Yaml& value) { return length_in(value).count(); });
        if (errors_.size() > earlier_errors) return;
        set("end_time", "duration", [&](const Yaml& end) {
            if (settings.at("start").is_null())
                end.fail("'end_time' needs a 'start_time'; or give a 'duration' instead");
            const Span length(moment(end) - settings.at("start").get<std::int64_t>());
            if (length <= Span::zero() || length > longest_contest)
                end.fail("the end must be after the start, by at most 366 days");
            if (file_.find("duration") != nullptr && settings.at("duration") != length.count())
                end.fail(fmt::format("this is {} after the start, which is not the 'duration'; keep one of them",
                                     span_text(length)));
            return length.count();
        });
        if (errors_.size() > earlier_errors) return;
        if (settings.at("duration") == 0) {
            const Yaml* duration = file_.find("duration");
            errors_.push_back({Severity::error, (duration != nullptr ? *duration : file_).position(),
                               "give the contest a length, as in 'duration: 5:00:00'"});
            return;
        }
        set("scoreboard_freeze_duration", "freeze", [&](const Yaml& value) {
            const Span freeze = value.text() == "0" ? Span::zero() : length_in(value);
            if (settings.at("duration") < freeze.count()) value.fail("the freeze cannot be longer than the contest");
            return freeze > Span::zero() ? Json(freeze.count()) : Json();
        });
    }

    const fs::path& folder_;
    Yaml file_;
    Setup& setup_;
    Diagnostics& errors_;
};

Listing read_listing(const Yaml& item, std::size_t place) {
    if (item.is_scalar()) return {{identifier_in(item), label_at(place)}, item.position()};
    item.allow_keys(
        split_words("id label name ordinal color rgb time_limit uuid test_data_count max_score memory_limit "
                    "output_limit code_limit package statement attachments"));
    Task task{identifier_in(item.at("id")), text_at(item, "label", label_at(place)), text_at(item, "name"),
              text_at(item, "color"), text_at(item, "rgb")};
    if (!is_identifier(task.label) || task.label.size() > 10)
        item.at("label").fail("a label is at most 10 letters and digits");
    if (!task.rgb.empty()) {
        task.rgb = lowercase(task.rgb.starts_with('#') ? task.rgb : "#" + task.rgb);
        if ((task.rgb.size() != 4 && task.rgb.size() != 7) ||
            task.rgb.find_first_not_of("0123456789abcdef", 1) != std::string::npos)
            item.at("rgb").fail("write a colour such as '#00aaff', in quotes");
    }
    if (const Yaml* limit = item.find("time_limit"))
        task.time_limit = Span(std::llround(limit->number(0.001, 3600) * 1000));
    return {task, item.position()};
}

std::vector<Listing> read_listings(const Yaml& file, Diagnostics& errors) {
    const Yaml& list = file.is_map() ? file.at("problems") : file;
    if (list.items().empty() || list.items().size() > most_tasks)
        list.fail("list from 1 to 100 problems, as in '- id: nim'");
    std::multimap<std::int64_t, Listing> by_ordinal;
    std::set<std::string> ids;
    std::set<std::string> labels;
    for (const Yaml& item : list.items()) {
        collect(errors, [&] {
            Listing listing = read_listing(item, by_ordinal.size());
            if (!ids.insert(lowercase(listing.task.id)).second)
                item.fail(fmt::format("the problem '{}' is listed twice", listing.task.id));
            if (!labels.insert(lowercase(listing.task.label)).second)
                item.fail(fmt::format("two problems have the label '{}'", listing.task.label));
            const Yaml* ordinal = item.is_map() ? item.find("ordinal") : nullptr;
            by_ordinal.emplace(ordinal != nullptr ? ordinal->integer(0, 1'000'000) : std::ssize(by_ordinal) + 1,
                               std::move(listing));
        });
    }
    std::vector<Listing> listings;
    for (auto& [ordinal, listing] : by_ordinal) listings.push_back(std::move(listing));
    return listings;
}

Enrolment read_enrolment(const Yaml& item) {
    item.allow_keys(split_words("id username password type name team_id organization hidden ip person_id"));
    const Words types{"team", "judge", "admin", "analyst", "staff"};
    Enrolment enrolment{{text_at(item, "id"), text_at(item, "username", text_at(item, "id")),
                         types[item.at("type").choice(types)], text_at(item, "team_id"), true},
                        text_at(item, "password"),
                        {{{}, text_at(item, "name"), text_at(item, "organization")}},
                        item.position()};
    if (const Yaml* hidden = item.find("hidden")) enrolment.team.is_hidden = hidden->flag();
    return enrolment;
}

void complete(Enrolment& enrolment) {
    auto& [account, password, team, position] = enrolment;
    const auto require = [&enrolment](bool holds, const std::string& message) {
        if (!holds) throw BadInput(enrolment.position, message);
    };
    const std::string& username = account.username;
    require(!username.empty() && objection_to_name(username).empty() && username.find(':') == std::string::npos &&
                username == trimmed(username),
            "give a username of at most 200 bytes, with no colon");
    if (account.id.empty()) account.id = is_identifier(username) ? username : digest_of(username).substr(0, 12);
    if (account.type != "team") account.team.clear();
    if (account.type == "team" && account.team.empty()) account.team = account.id;
    team.id = account.team;
    for (const std::string& id : {account.id, team.id})
        require(id.empty() || is_identifier(id), fmt::format("'{}' cannot be an id; {}", id, identifier_rule));
    for (const std::string& name : {team.name, team.organization, password})
        require(objection_to_name(name).empty(), objection_to_name(name));
}

}  // namespace

std::string label_at(std::size_t place) {
    return (place < 26 ? "" : label_at(place / 26 - 1)) + static_cast<char>('A' + place % 26);
}

std::string objection_to_name(const std::string& name) {
    if (name.size() > 200) return "a name or a password may have at most 200 bytes";
    return printable_line(name) == name ? "" : "this has a control character, or is not UTF-8; save the file as UTF-8";
}

void complete_enrolments(std::vector<Enrolment>& enrolments) {
    if (enrolments.size() > most_accounts)
        throw BadInput(enrolments[most_accounts].position, "a contest may have at most 10,000 accounts");
    Diagnostics errors;
    std::map<std::string, int> lines;
    std::map<std::string, Team> teams;  // several accounts may share one, which the first describes
    for (Enrolment& one : enrolments) {
        if (errors.size() >= 20) break;
        collect(errors, [&] {
            complete(one);
            for (const std::string& key :
                 {"the username '" + lowercase(one.account.username), "the id '" + one.account.id}) {
                if (const auto [first, is_new] = lines.emplace(key, one.position.line); !is_new)
                    throw BadInput(one.position, fmt::format("{}' is on line {} too", key, first->second));
            }
            if (one.team.name.empty()) one.team.name = one.account.username;
            if (!one.team.id.empty()) one.team = teams.emplace(one.team.id, one.team).first->second;
        });
    }
    if (!errors.empty()) throw BadInput(std::move(errors));
}

std::vector<Enrolment> read_accounts(const Yaml& list) {
    std::vector<Enrolment> enrolments;
    Diagnostics errors;
    for (const Yaml& item : list.items()) {
        if (errors.size() < 20) collect(errors, [&] { enrolments.push_back(read_enrolment(item)); });
    }
    collect(errors, [&] { complete_enrolments(enrolments); });
    if (!errors.empty()) throw BadInput(std::move(errors));
    return enrolments;
}

Setup read_setup(const fs::path& folder) {
    Setup setup;
    Diagnostics errors;
    SettingsReader(folder, setup, errors).read();
    collect(errors, [&] { setup.listings = read_listings(read_part(folder / "problems.yaml"), errors); });
    collect(errors, [&] {
        const Yaml accounts = read_part(folder / "accounts.yaml");
        if (accounts.is_null()) accounts.fail("this lists no accounts; each needs a username, a password and a type");
        setup.enrolments = read_accounts(accounts);
        setup.accounts_digest = digest_of(Content::file(folder / "accounts.yaml"));
        for (const Enrolment& one : setup.enrolments) {
            if (one.password.empty())
                throw BadInput(one.position, fmt::format("give '{}' a password", one.account.username));
        }
    });
    if (!errors.empty()) throw BadInput(std::move(errors));
    return setup;
}

}  // namespace xorjudge::contest
