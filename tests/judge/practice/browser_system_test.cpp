#include <fmt/core.h>
#include <sys/socket.h>

#include <csignal>

#include "tests/support/loopback.hpp"
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

constexpr const char* posted_problem =
    R"({"name": "NAME", "group": "Round 1", "url": "https://judge.example/NAME", "memoryLimit": 64, "timeLimit": 1000,
    "tests": [{"input": "12 10\n", "output": "6\n"}], "batch": {"id": "b", "size": 2}})";

class WithABrowser : public JudgeTest {
protected:
    // The page after its scripts have run. The browser can reach nothing but this computer.
    std::string rendered(const fs::path& page) const {
        Strings variables = environment();
        variables.push_back("HOME=" + files.path().string());
        return Subprocess({"chromium", "--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage",
                           "--disable-background-networking", "--no-proxy-server",
                           "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--virtual-time-budget=5000",
                           "--dump-dom", "file://" + page.string()},
                          variables)
            .wait()
            .out;
    }

    void listen() {
        listener.emplace(command_line({"listen", "--port", "0", "--once", "-l", "c"}), environment(),
                         [&] { fs::current_path(files.path()); });
        ASSERT_TRUE(eventually([&] { return listener->errors_so_far().ends_with('\n'); }));
        port = static_cast<std::uint16_t>(std::stoi(split(listener->errors_so_far(), ':').at(1)));
    }

    std::string post_status(const std::string& headers, const std::string& body, std::size_t length = 0) const {
        const Descriptor connection = connect_to_loopback(port);
        write_all(connection.get(),
                  fmt::format("POST / HTTP/1.1\r\n{}Connection: close\r\nContent-Length: {}\r\n\r\n{}", headers,
                              std::max(length, body.size()), body));
        std::string line(12, ' ');
        ::recv(connection.get(), line.data(), line.size(), MSG_WAITALL);
        return line.substr(9);
    }

    std::optional<Subprocess> listener;
    std::uint16_t port = 0;
};

TEST_F(WithABrowser, ListenTakesAContestFromTheExtensionAndNothingElse) {
    listen();
    const std::string json = "Content-Type: application/json\r\n";
    const std::string extension = "Host: localhost:10043\r\nOrigin: chrome-extension://abc\r\n" + json;
    EXPECT_THAT(read_file("/proc/net/tcp"), HasSubstr(fmt::format("0100007F:{:04X} 00000000:0000 0A", port)));
    EXPECT_EQ(post_status("Host: localhost\r\nOrigin: https://page.example\r\n" + json, posted_problem), "403");
    EXPECT_EQ(post_status("Host: rebound.example\r\n" + json, posted_problem), "403");
    EXPECT_EQ(post_status("Host: localhost\r\nContent-Type: text/plain\r\n", posted_problem), "415");
    EXPECT_EQ(post_status(extension, "{", 1U << 30), "413");
    EXPECT_EQ(post_status(extension, "{"), "400");
    EXPECT_THAT(judge({"listen", "--port", std::to_string(port)}).err, HasSubstr("cannot listen on port"));
    EXPECT_FALSE(fs::exists(files / "round-1"));

    for (const char* name : {"A. One", "B. Two"})
        EXPECT_EQ(post_status(extension, replace_all(posted_problem, "NAME", name)), "200");
    EXPECT_THAT(listener->wait().out, HasSubstr("[2/2] round-1/b-two: 1 sample"));
    EXPECT_EQ(judge({"run", "round-1/a-one.c"}).code, 1);
    files.write("round-1/a-one.c", xor_solution());
    EXPECT_EQ(judge({"run"}, [&] { fs::current_path(files / "round-1"); }).code, 0);
}

TEST_F(WithABrowser, AWebPageCannotPostAProblem) {
    listen();
    rendered(files.write("page.html", fmt::format(R"(<script>for (const mode of ["no-cors", "cors"])
        fetch("http://127.0.0.1:{}/", {{method: "POST", mode, headers: {{"Content-Type": "application/json"}}, body: {}}});</script>)",
                                                  port, Json(posted_problem).dump())));
    ::kill(listener->pid(), SIGINT);
    const ProcessResult finished = listener->wait();
    EXPECT_EQ(finished.code, 0);
    EXPECT_THAT(finished.err, HasSubstr("refused: a web page"));
    EXPECT_FALSE(fs::exists(files / "round-1"));
}

TEST_F(WithABrowser, AStatementIsTypesetOfflineAndRunsNothingOfItsOwn) {
    write_problem({{"statement/problem.en.md",
                    "Take $a \\oplus b$. <script>document.title = 'taken'</script> "
                    "[link](javascript:void(document.title='taken'))\n"}});
    const fs::path page = judge({"show", "problem", "--web", "--json"}).json()["page"].get<std::string>();
    const std::string html = read_file(page);
    const std::string nonce = html.substr(html.find("<script nonce="), 81);
    write_file(page, replace_all(
                         html, "</body>",
                         nonce + "document.querySelector('a').click(); document.body.id = 'clicked';</script></body>"));
    const std::string dom = rendered(page);
    EXPECT_NE(dom.find("<mo>⊕</mo>"), std::string::npos);
    EXPECT_NE(dom.find("<body id=\"clicked\">"), std::string::npos);
    EXPECT_EQ(dom.find("<title>taken"), std::string::npos);
}

}  // namespace
}  // namespace xorjudge::testing
