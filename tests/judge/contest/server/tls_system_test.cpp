// A contest that is open to other computers. It listens on 0.0.0.0, and is reached through 127.0.0.1 or a network
// namespace of the test's own.
#include <pty.h>
#include <utmp.h>

#include "base/hash.hpp"
#include "http/certificate.hpp"
#include "tests/support/cluster.hpp"
#include "tests/support/lossy_proxy.hpp"
#include "tests/support/network.hpp"
#include "tests/support/with_server.hpp"

namespace xorjudge::testing {
namespace {

class NetworkServer : public ServerTest {
protected:
    void serve_on_network(const Strings& options = {}) {
        Strings arguments{"contest", "serve", files / "cup", "--json", "--listen", "0.0.0.0:" + port};
        arguments.insert(arguments.end(), options.begin(), options.end());
        server.emplace(command_line(arguments), environment());
        ASSERT_TRUE(eventually([&] { return server->output_so_far().ends_with('\n'); }));
        const Json started = Json::parse(server->output_so_far());
        ASSERT_TRUE(started.contains("url")) << started;
        const Strings parts = split(started["url"].get<std::string>(), ':');
        port = std::to_string(std::stoi(parts.back()));
        url = parts.front() + "://127.0.0.1:" + port;
        fingerprint = started.value("fingerprint", "");
    }
    void write_running_contest(const FileTexts& package = {}) {
        write_contest("start_time: " + contest::format_clics_time(contest::wall_clock(), "") + "\n", package);
        files.write("a.c", xor_solution());
    }
    http::Client pinned(const std::string& name) const {
        return http::Client({.url = url, .username = name, .password = "pw-" + name, .fingerprint = fingerprint});
    }

    std::string fingerprint;
};

TEST_F(NetworkServer, ANewContestServesTheCertificateOnItsSlips) {
    write_problem();
    ASSERT_EQ(judge({"contest", "new", "cup", "--problems", "problem", "--teams", "2"}).code, 0);
    files.write("cup/contest.yaml", read_file(files / "cup/contest.yaml") + "languages: [c]\n");
    const std::string slips = read_file(files / "cup/slips.html");
    serve_on_network();
    EXPECT_THAT(url, ::testing::StartsWith("https://"));
    const fs::path certificate = files / "cup/server-certificate.pem";
    const ProcessResult by_openssl =
        Subprocess({"openssl", "x509", "-noout", "-fingerprint", "-sha256", "-in", certificate}).wait();
    EXPECT_EQ(parse_fingerprint(by_openssl.out), fingerprint);
    EXPECT_THAT(slips, HasSubstr(fingerprint));
    EXPECT_EQ(fs::status(files / "cup/server-key.pem").permissions(), fs::perms(0600));
    EXPECT_EQ(http::Client({.url = url, .certificate = certificate}).get("/").status, 200);
    EXPECT_THROW(http::Client({url}).get("/"), http::Untrusted);

    EXPECT_THAT(read_until(send_raw("GET /board?x=1 HTTP/1.1\r\nHost: cup:8080\r\n\r\n"), "}"),
                HasSubstr("Location: https://cup:8080/board?x=1\r\n"));
    const http::ClientResponse with_password = http::Client({"http://127.0.0.1:" + port, "team1", "pw"}).get("/api");
    EXPECT_EQ(with_password.status, 400);
    EXPECT_THAT(with_password.body, HasSubstr("write https://"));
}

TEST_F(NetworkServer, SubmitPinsTheFingerprintAndSendsNothingToAnotherCertificate) {
    write_running_contest();
    serve_on_network();
    EXPECT_THAT(read_file(files / "cup/slips.html"), HasSubstr(fingerprint));
    LossyProxy proxy(port);
    extra_environment = {"XORJUDGE_PASSWORD=pw-one"};
    const auto first_use = [&](const Strings& more) {
        Strings arguments{"submit", "a.c", "--user", "one", "--url", "http://127.0.0.1:" + proxy.port};
        arguments.insert(arguments.end(), more.begin(), more.end());
        return judge(arguments);
    };
    EXPECT_THAT(first_use({}).err, ::testing::AllOf(HasSubstr(fingerprint), HasSubstr("--fingerprint")));
    EXPECT_THAT(first_use({"--fingerprint", std::string(64, '0')}).err, HasSubstr("not the one that you gave"));
    EXPECT_EQ(first_use({"--fingerprint", lowercase(replace_all(fingerprint, ":", ""))}).code, 0);
    extra_environment = {};
    EXPECT_EQ(judge({"submit", "a.c"}).code, 0);
    EXPECT_THAT(proxy.sent(), ::testing::AllOf(Not(HasSubstr("Authorization")), Not(HasSubstr("scanf"))));
    EXPECT_EQ(pinned("one").send("POST", api + "/submissions", std::string(3 << 20, ' ')).status, 413);

    http::Client earlier = pinned("one");
    EXPECT_EQ(earlier.get(api).status, 200);
    fs::remove(files / "cup/server-certificate.pem");
    serve_on_network();
    EXPECT_THROW(earlier.get(api), http::Untrusted);
    EXPECT_THAT(judge({"submit", "a.c"}).err, HasSubstr("CHANGED"));
    EXPECT_THAT(judge({"submit", "a.c", "--fingerprint", fingerprint}).err, HasSubstr("no longer valid"));
}

TEST_F(NetworkServer, AtATerminalATeamConfirmsTheFingerprintOnce) {
    write_running_contest();
    serve_on_network();
    int keyboard = -1;
    int screen = -1;
    check_syscall(::openpty(&keyboard, &screen, nullptr, nullptr, nullptr), "open a pseudo-terminal");
    const std::array<Descriptor, 2> ends{Descriptor(keyboard), Descriptor(screen)};
    ::fcntl(keyboard, F_SETFL, O_NONBLOCK);
    Subprocess client(command_line({"submit", files / "a.c", "--no-wait", "-u", "127.0.0.1:" + port}), environment(),
                      [&] { ::login_tty(screen); });
    std::string shown;
    const std::vector<std::pair<std::string, std::string>> dialogue{
        {fingerprint, "y\n"}, {"Username: ", "one\n"}, {"Password: ", "pw-one\n"}};
    for (const auto& step : dialogue) {
        ASSERT_TRUE(eventually([&] {
            for (char c = 0; ::read(keyboard, &c, 1) == 1;) shown += c;
            return shown.find(step.first) != std::string::npos;
        })) << shown;
        write_all(keyboard, step.second);
    }
    EXPECT_EQ(client.wait().code, 0);
    EXPECT_EQ(judge({"submit", "a.c", "--no-wait"}).code, 0);
}

TEST_F(NetworkServer, AWorkerPinsTheFingerprintUsesTlsForNatsAndKeepsItsEditedFile) {
    write_running_contest();
    http::read_or_create_key_pair(files / "cup");
    const NatsServer nats("127.0.0.1", {"-js", "--tls", "--tlscert", files / "cup/server-certificate.pem", "--tlskey",
                                        files / "cup/server-key.pem"});
    const Strings options{"-j", "0", "--nats", replace_all(nats.url(""), "nats:", "tls:")};
    serve_on_network(options);
    const fs::path file = files / "cup/worker.yaml";
    const std::string text = replace_all(read_file(file), contest::read_worker_config(file).server, url);
    const std::string other = http::certificate_fingerprint(http::make_key_pair().certificate);
    EXPECT_THAT(judge({"worker", files.write("other.yaml", replace_all(text, fingerprint, other))}).err,
                HasSubstr("does not have the expected fingerprint"));
    const std::string plain = replace_all(text.substr(0, text.find("fingerprint:")), "https:", "http:");
    EXPECT_THAT(judge({"worker", files.write("plain.yaml", plain)}).err, HasSubstr("copy its worker.yaml again"));

    files.write("cup/worker.yaml", text + "# edited\n");
    serve_on_network(options);
    EXPECT_EQ(read_file(file), text + "# edited\n");
    const Subprocess worker(command_line({"worker", file, "-j", "1"}), environment());
    extra_environment = {"XORJUDGE_PASSWORD=pw-one", "XORJUDGE_FINGERPRINT=" + fingerprint};
    EXPECT_EQ(judge({"submit", "a.c", "--user", "one", "--url", url}).code, 0);
}

TEST_F(NetworkServer, PlainHttpTakesAFlagAtBothEndsAndARehearsalUsesTls) {
    SKIP_IF_UNAVAILABLE(PrivateNetwork::is_possible() ? "" : "only root can make a network for this");
    const PrivateNetwork network;
    write_running_contest({{"submissions/accepted/right.c", xor_solution()}});
    const FileTexts before = read_tree(files / "cup");
    const JudgeOutput rehearsed =
        judge({"contest", "rehearse", "cup", "--listen", "0.0.0.0:0", "--seconds", "1", "--viewers", "2"});
    EXPECT_EQ(rehearsed.code, 0) << rehearsed.err;
    EXPECT_EQ(read_tree(files / "cup"), before);

    serve_on_network({"--plain-http"});
    extra_environment = {"XORJUDGE_PASSWORD=pw-one", "no_proxy=*"};
    Strings command{"submit",
                    "a.c",
                    "--no-wait",
                    "--user",
                    "one",
                    "-u",
                    fmt::format("http://{}:{}", PrivateNetwork::address, port)};
    EXPECT_THAT(judge(command).err, HasSubstr("add --plain-http"));
    command.emplace_back("--plain-http");
    EXPECT_EQ(judge(command).code, 0);
    EXPECT_EQ(judge({"submit", "a.c", "--no-wait"}).code, 0);
}

}  // namespace
}  // namespace xorjudge::testing
