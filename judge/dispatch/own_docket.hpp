// The jobs of the server's own judges, straight from the office.
#pragma once

#include "dispatch/docket.hpp"
#include "dispatch/exchange.hpp"

namespace xorjudge::contest {

class OwnDocket : public Docket {
public:
    // Unless it `judges`, it gives out nothing, and the panel only does the reloading. There may be no exchange.
    OwnDocket(Hall& hall, Engine& engine, bool judges, Exchange* exchange);

    std::optional<Job> take() override;
    void hand_in(const Ticket& ticket, const Report& report) override { hall_.visit()->finish(ticket, report); }
    std::size_t await_activity(std::size_t seen, Duration patience) override {
        return hall_.await_activity(seen, patience);
    }
    bool is_reload_wanted() const override { return hall_.is_reload_wanted(); }
    void reload() override;
    void warm_up() override;

private:
    void examine();
    bool takes(const std::string& language) const;

    Hall& hall_;
    Engine& engine_;
    bool judges_;
    Exchange* exchange_;
    std::optional<Machine> machine_;  // only where there are workers to compare it with
};

}  // namespace xorjudge::contest
