// A served contest with a real nats-server, for workers to join.
#pragma once

#include "tests/support/cluster.hpp"
#include "tests/support/with_server.hpp"

namespace xorjudge::testing {

class WorkersTest : public ServerTest {
protected:
    // The server judges nothing itself.
    void serve_for_workers(Strings options = {}) {
        options.insert(options.end(), {"--nats", nats.url()});
        serve(options, 0);
    }
    // With a cache and settings of its own, in folders of that name.
    Subprocess& start_worker(const std::string& name, const std::string& file = "cup/worker.yaml") {
        Subprocess& worker = workers[name].emplace(command_line({"worker", files / file, "--name", name, "-j", "1"}),
                                                   Strings{"XDG_CACHE_HOME=" + (files / name / "cache").string(),
                                                           "XDG_CONFIG_HOME=" + (files / name).string()});
        EXPECT_TRUE(eventually([&] { return !worker.output_so_far().empty() || worker.has_ended(); }));
        EXPECT_THAT(worker.output_so_far(), HasSubstr("Judging for The Cup")) << worker.errors_so_far();
        return worker;
    }
    FakeWorker fake_worker(const std::string& name) const { return {files / "cup/worker.yaml", name}; }

    Json get_report(const std::string& id) const { return get("jury", "/site/submissions/" + id).at("report"); }
    bool is_claimed(const std::string& id) const {
        return get("jury", "/site/jury/workers").dump().find("\"judging\":[" + id + "]") != std::string::npos;
    }
    bool wait_for_alert(const std::string& words) const {
        return eventually(
            [&] { return get("jury", "/site/state").at("alerts").dump().find(words) != std::string::npos; });
    }

    NatsServer nats;
    std::map<std::string, std::optional<Subprocess>> workers;
};

}  // namespace xorjudge::testing
