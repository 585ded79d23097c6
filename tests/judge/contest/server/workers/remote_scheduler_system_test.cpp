// The server's side of the workers' protocol, against workers that go a step at a time.
#include "tests/support/with_workers.hpp"

namespace xorjudge::testing {
namespace {

class Dispatching : public CrewedTest {
protected:
    void SetUp() override {
        found();
        serve_for_workers();
        act("start");
    }
};

TEST_F(Dispatching, TeamsTakeTurnsAndPendingWorkIsPublishedAgainAfterARestart) {
    std::string code = xor_solution();
    for (const char* team : {"one", "one", "one", "two", "three"}) send(team, code += '\n');
    EXPECT_TRUE(gets_alert("No worker is connected"));
    SimulatedWorker worker = simulated("only");
    const contest::Notice before = worker.next_job();
    server.reset();
    serve_for_workers();
    worker.report(before, Verdict::RTE);
    std::vector<std::size_t> order(5);
    for (std::size_t& next : order) {
        const contest::Notice notice = worker.next_job();
        next = notice.submission;
        worker.report(notice, Verdict::WA);
    }
    EXPECT_THAT(order, ::testing::ElementsAre(1, 4, 5, 2, 3));
    EXPECT_EQ(verdict_of("1"), "WA");
}

TEST_F(Dispatching, AReportAppliesOnceAndANoticeCannotBeForged) {
    SimulatedWorker worker = simulated("first");
    const std::string id = send("one", xor_solution());
    const contest::Notice notice = worker.next_job();
    SimulatedWorker other = simulated("second");
    EXPECT_EQ(other.line.claim(notice), contest::Claim::later);
    contest::Notice forged = notice;
    forged.source = notice.problem;
    EXPECT_EQ(worker.line.claim(forged), contest::Claim::over);
    EXPECT_THROW(worker.line.hand_in(notice, {{.verdict = Verdict::AC}, {{"message", 7}}}), contest::Refusal);
    worker.report(notice, Verdict::WA);
    worker.report(notice, Verdict::AC);
    EXPECT_EQ(other.line.claim(notice), contest::Claim::over);
    other.line.check_out();

    act("rejudge", {{"submission", id}});
    const contest::Notice again = worker.next_job();
    act("cancel-rejudge");
    worker.report(again, Verdict::AC);
    EXPECT_EQ(verdict_of(id), "WA");
    EXPECT_EQ(get("jury", "/site/jury/queue")["count"], 0);
}

TEST_F(Dispatching, AJobThatFailsThreeWorkersIsAJudgingError) {
    std::map<std::string, std::optional<SimulatedWorker>> crew;
    for (const char* name : {"a", "b", "c", "d"}) crew[name].emplace(files / "cup/worker.yaml", name);
    const std::string id = send("one", xor_solution());
    for (const char* name : {"a", "b"}) {
        crew[name]->line.give_back(crew[name]->next_job(), "the disk is full");
        EXPECT_FALSE(crew[name]->try_for_job());
    }
    crew["c"]->next_job();
    crew.erase("c");
    EXPECT_TRUE(eventually([&] {
        crew["d"]->check_in();
        return get("jury", "/site/state")["errors"] == 1;
    }));
    EXPECT_THAT(
        report_on(id)["message"].get<std::string>(),
        ::testing::AllOf(HasSubstr("3 times"), HasSubstr("b: the disk is full"), HasSubstr("c: it fell silent")));
}

TEST_F(Dispatching, AWorkerThatFailedTriesAgainOnceNoOtherCan) {
    SimulatedWorker first = simulated("first");
    SimulatedWorker second = simulated("second");
    const std::string id = send("one", xor_solution());
    first.line.give_back(first.next_job(), "a passing fault");
    EXPECT_FALSE(first.try_for_job());
    second.line.check_out();
    first.report(first.next_job(), Verdict::AC);
    EXPECT_EQ(verdict_of(id), "AC");
}

TEST_F(Dispatching, OnlyWorkersOfThisReleaseReachTheirRoutes) {
    SimulatedWorker worker = simulated("<b>\"odd\"\\\n");
    const std::string id = send("one", xor_solution());
    const contest::Notice notice = worker.next_job();
    const std::string report = dumped(contest::object_of(
        contest::Report{{.verdict = Verdict::AC}, {{"message", ""}, {"cases", xorjudge::Json::array()}}}));
    const std::string path = "/work/" + worker.line.worker() + "/report/" + notice.job;
    for (const auto& [name, status] : {std::pair{"", 401}, {"one", 403}, {"runner", 403}, {"jury", 403}}) {
        EXPECT_EQ(as(name).get("/work/blobs/" + notice.problem).status, status);
        EXPECT_EQ(as(name).send("POST", path, report).status, status);
    }
    EXPECT_EQ(as("").get("/metrics").status, 401);
    EXPECT_EQ(as("one").get("/metrics").status, 403);
    EXPECT_THAT(as("jury").get("/metrics").body, HasSubstr(R"({worker="<b>\"odd\"\\\\n",id=")"));
    http::Client client = as("");
    client.headers = {"Authorization: Bearer " + worker.invitation.token};
    EXPECT_EQ(client.get("/site/jury/queue").status, 401);
    EXPECT_EQ(client.get("/work/blobs/" + digest_of("accounts.yaml")).status, 404);
    const http::Answer older = client.send("POST", "/work/check-in", R"({"release": "0.0.1"})");
    EXPECT_EQ(older.status, 409);
    EXPECT_THAT(older.body, ::testing::AllOf(HasSubstr("versions differ"), HasSubstr("0.0.1")));
    EXPECT_EQ(client.send("POST", path, report).status, 200);
    EXPECT_EQ(verdict_of(id), "AC");
}

TEST_F(Dispatching, TheJuryHearsOfMachinesThatDifferAndOfNatsGoingAway) {
    SimulatedWorker slow = simulated("slow");
    SimulatedWorker fast = simulated("fast");
    fast.said.machine.speed *= 2;
    fast.check_in();
    EXPECT_TRUE(gets_alert("fast is 100% faster than slow"));
    nats.kill();
    EXPECT_TRUE(gets_alert("no NATS server answers"));
    EXPECT_THAT(get("jury", "/site/state").dump(), Not(HasSubstr("SESAME")));
    const std::string id = send("one", xor_solution());
    nats.start();
    slow.line.check_out();
    fast.line.check_out();
    EXPECT_EQ(std::to_string(simulated("later").next_job().submission), id);
}

TEST_F(Dispatching, TheServerSaysWhatIsWrongWithItsNats) {
    server.reset();
    const NatsServer plain("127.0.0.1", {});
    const auto refusal = [&](const std::string& address) {
        return judge({"contest", "serve", "cup", "--listen", "0", "--nats", address}).err;
    };
    EXPECT_THAT(refusal(plain.url("")), HasSubstr("has no JetStream"));
    EXPECT_THAT(refusal(nats.url("")), HasSubstr("wants a credential"));
    EXPECT_THAT(refusal(nats.url("judge:wrong@")), HasSubstr("refuses the credential"));
    EXPECT_THAT(judge({"contest", "serve", "cup", "-j", "0"}).err, HasSubstr("add --nats"));
    extra_environment = {"XORJUDGE_NATS_PASSWORD=SESAME"};
    serve({"--nats", nats.url("judge@")}, 0);
    EXPECT_EQ(contest::read_invitation(files / "cup/worker.yaml").nats.url(), nats.url());
}

}  // namespace
}  // namespace xorjudge::testing
