// The server's side of the workers' protocol, against workers that go a step at a time.
#include "tests/support/with_workers.hpp"

namespace xorjudge::testing {
namespace {

class RemoteScheduling : public WorkersTest {
protected:
    void SetUp() override {
        write_contest();
        serve_for_workers();
        jury_action("start");
    }
};

TEST_F(RemoteScheduling, TeamsTakeTurnsAndPendingWorkIsPublishedAgainAfterARestart) {
    std::string code = xor_solution();
    for (const char* team : {"one", "one", "one", "two", "three"}) submit_code(team, code += '\n');
    EXPECT_TRUE(wait_for_alert("No worker is connected"));
    FakeWorker worker = fake_worker("only");
    const contest::JobMessage before = worker.next_job();
    server.reset();
    serve_for_workers();
    worker.report(before, Verdict::RTE);
    std::vector<std::size_t> order(5);
    for (std::size_t& next : order) {
        const contest::JobMessage message = worker.next_job();
        next = message.submission;
        worker.report(message, Verdict::WA);
    }
    EXPECT_THAT(order, ::testing::ElementsAre(1, 4, 5, 2, 3));
    EXPECT_EQ(wait_for_verdict("1"), "WA");
}

TEST_F(RemoteScheduling, AReportAppliesOnceAndAJobMessageCannotBeForged) {
    FakeWorker worker = fake_worker("first");
    const std::string id = submit_code("one", xor_solution());
    const contest::JobMessage message = worker.next_job();
    FakeWorker other = fake_worker("second");
    EXPECT_EQ(other.client.claim(message), contest::ClaimResult::later);
    contest::JobMessage forged = message;
    forged.source = message.problem;
    EXPECT_EQ(worker.client.claim(forged), contest::ClaimResult::obsolete);
    EXPECT_THROW(worker.client.report_result(message, {.result = {.verdict = Verdict::AC}, .cases = 7}),
                 contest::RequestRejected);
    worker.report(message, Verdict::WA);
    worker.report(message, Verdict::AC);
    EXPECT_EQ(other.client.claim(message), contest::ClaimResult::obsolete);
    other.client.deregister();

    jury_action("rejudge", {{"submission", id}});
    const contest::JobMessage again = worker.next_job();
    jury_action("cancel-rejudge");
    worker.report(again, Verdict::AC);
    EXPECT_EQ(wait_for_verdict(id), "WA");
    EXPECT_EQ(get("jury", "/site/jury/queue")["count"], 0);
}

TEST_F(RemoteScheduling, AJobThatFailsThreeWorkersIsAJudgingError) {
    extra_environment = {short_timeouts};
    serve_for_workers();
    std::map<std::string, std::optional<FakeWorker>> fake_workers;
    for (const char* name : {"a", "b", "c", "d"}) fake_workers[name].emplace(files / "cup/worker.yaml", name);
    const std::string id = submit_code("one", xor_solution());
    for (const char* name : {"a", "b"}) {
        fake_workers[name]->client.requeue(fake_workers[name]->next_job(), "the disk is full");
        EXPECT_FALSE(fake_workers[name]->try_claim_job());
    }
    fake_workers["c"]->next_job();
    fake_workers.erase("c");
    EXPECT_TRUE(eventually([&] {
        fake_workers["d"]->send_heartbeat();
        return get("jury", "/site/state")["errors"] == 1;
    }));
    EXPECT_THAT(get_report(id)["message"].get<std::string>(),
                ::testing::AllOf(HasSubstr("3 times"), HasSubstr("b: the disk is full"),
                                 HasSubstr("c: it stopped responding")));
}

TEST_F(RemoteScheduling, AWorkerThatFailedTriesAgainOnceNoOtherCan) {
    FakeWorker first = fake_worker("first");
    FakeWorker second = fake_worker("second");
    const std::string id = submit_code("one", xor_solution());
    first.client.requeue(first.next_job(), "a passing fault");
    EXPECT_FALSE(first.try_claim_job());
    second.client.deregister();
    first.report(first.next_job(), Verdict::AC);
    EXPECT_EQ(wait_for_verdict(id), "AC");
}

TEST_F(RemoteScheduling, OnlyWorkersOfThisReleaseReachTheirRoutes) {
    FakeWorker worker = fake_worker("<b>\"odd\"\\\n");
    const std::string id = submit_code("one", xor_solution());
    const contest::JobMessage message = worker.next_job();
    const std::string report = dump_json(contest::to_json(contest::JudgeReport{.result = {.verdict = Verdict::AC}}));
    const std::string path = "/work/" + worker.client.worker_id() + "/report/" + message.job_id;
    for (const auto& [name, status] : {std::pair{"", 401}, {"one", 403}, {"runner", 403}, {"jury", 403}}) {
        EXPECT_EQ(client_for(name).get("/work/blobs/" + message.problem).status, status);
        EXPECT_EQ(client_for(name).send("POST", path, report).status, status);
    }
    EXPECT_EQ(client_for("").get("/metrics").status, 401);
    EXPECT_EQ(client_for("one").get("/metrics").status, 403);
    EXPECT_THAT(client_for("jury").get("/metrics").body, HasSubstr(R"({worker="<b>\"odd\"\\\\n",id=")"));
    http::Client client = client_for("");
    client.headers = {"Authorization: Bearer " + worker.config.token};
    EXPECT_EQ(client.get("/site/jury/queue").status, 401);
    EXPECT_EQ(client.get("/work/blobs/" + compute_digest("accounts.yaml")).status, 404);
    const http::ClientResponse older = client.send("POST", "/work/check-in", R"({"release": "0.0.1"})");
    EXPECT_EQ(older.status, 409);
    EXPECT_THAT(older.body, ::testing::AllOf(HasSubstr("versions differ"), HasSubstr("0.0.1")));
    EXPECT_EQ(client.send("POST", path, report).status, 200);
    EXPECT_EQ(wait_for_verdict(id), "AC");
}

TEST_F(RemoteScheduling, TheJuryIsWarnedOfMachinesThatDifferAndOfNatsGoingAway) {
    FakeWorker slow = fake_worker("slow");
    FakeWorker fast = fake_worker("fast");
    fast.heartbeat.machine.speed *= 2;
    fast.send_heartbeat();
    EXPECT_TRUE(wait_for_alert("fast is 100% faster than slow"));
    nats.kill();
    EXPECT_TRUE(wait_for_alert("no NATS server answers"));
    EXPECT_THAT(get("jury", "/site/state").dump(), Not(HasSubstr("SESAME")));
    const std::string id = submit_code("one", xor_solution());
    nats.start();
    slow.client.deregister();
    fast.client.deregister();
    EXPECT_EQ(std::to_string(fake_worker("later").next_job().submission), id);
}

TEST_F(RemoteScheduling, TheServerSaysWhatIsWrongWithItsNats) {
    server.reset();
    const NatsServer plain("127.0.0.1", {});
    const auto refusal = [&](const std::string& address) {
        return judge({"contest", "serve", "cup", "--listen", "0", "--nats", address}).err;
    };
    EXPECT_THAT(refusal(plain.url("")), HasSubstr("has no JetStream"));
    EXPECT_THAT(refusal(nats.url("")), HasSubstr("needs a user and a password"));
    EXPECT_THAT(refusal(nats.url("judge:wrong@")), HasSubstr("rejected the user or the password"));
    EXPECT_THAT(judge({"contest", "serve", "cup", "-j", "0"}).err, HasSubstr("add --nats"));
    extra_environment = {"XORJUDGE_NATS_PASSWORD=SESAME"};
    serve({"--nats", nats.url("judge@")}, 0);
    EXPECT_EQ(contest::read_worker_config(files / "cup/worker.yaml").nats.url(), nats.url());
}

}  // namespace
}  // namespace xorjudge::testing
