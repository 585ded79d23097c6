#include "dispatch/own_docket.hpp"

#include <algorithm>

namespace xorjudge::contest {

OwnDocket::OwnDocket(Hall& hall, Engine& engine, bool judges, Exchange* exchange)
    : hall_(hall), engine_(engine), judges_(judges), exchange_(exchange) {
    if (judges && exchange != nullptr) machine_ = measure_machine(engine, "the server");
    examine();
}

void OwnDocket::examine() {
    if (!machine_) return;
    Words wanted;
    for (const auto office = hall_.look(); const Tongue& language : office->history().languages)
        wanted.push_back(language.id);
    machine_->languages = working_languages(engine_, wanted);
    exchange_->set_own(*machine_);
}

bool OwnDocket::takes(const std::string& language) const {
    return judges_ && (!machine_ || machine_->languages.contains(language));
}

std::optional<Job> OwnDocket::take() {
    if (!judges_) return std::nullopt;
    return hall_.visit()->take_job(
        [&](const Ticket&, const std::string& language, const SetProblem&) { return takes(language); });
}

void OwnDocket::reload() {
    hall_.reload(engine_);
    try {
        examine();
    } catch (const Fault& fault) {
        hall_.visit()->set_alert("compiler", printable(fault.what()));
    }
}

void OwnDocket::warm_up() {
    if (!takes("cpp") || std::ranges::count(hall_.look()->history().languages, "cpp", &Tongue::id) == 0) return;
    try {
        precompile_header(engine_);
    } catch (const Fault& fault) {
        hall_.visit()->set_alert("compiler", printable(fault.what()));
    }
}

}  // namespace xorjudge::contest
