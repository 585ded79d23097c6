// Chromium, driven through WebDriver. It can reach nothing but this computer.
#pragma once

#include <unistd.h>

#include "tests/support/system.hpp"
#include "http/client.hpp"

namespace xorjudge::testing {

class Browser {
public:
    explicit Browser(const fs::path& home) : driver_({"chromedriver", "--port=0"}, {"HOME=" + home.string()}) {
        const std::string mark = "successfully on port ";
        if (!eventually([&] { return driver_.output_so_far().find(mark) != std::string::npos; }))
            throw Fault("chromedriver did not start");
        const std::string said = driver_.output_so_far();
        client_.emplace(
            http::Login{"http://127.0.0.1:" + std::to_string(std::stoi(said.substr(said.find(mark) + mark.size())))});
        Words flags{"--headless",
                    "--disable-gpu",
                    "--disable-dev-shm-usage",
                    "--disable-background-networking",
                    "--disable-component-update",
                    "--no-proxy-server",
                    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                    "--window-size=1280,900"};
        if (::geteuid() == 0) flags.emplace_back("--no-sandbox");
        const Json wanted{{"goog:chromeOptions", {{"args", flags}}}, {"goog:loggingPrefs", {{"browser", "SEVERE"}}}};
        session_ = "/session/" +
                   call("/session", {{"capabilities", {{"alwaysMatch", wanted}}}}).at("sessionId").get<std::string>();
    }
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;
    ~Browser() {
        try {
            client_->send("DELETE", session_, "");
        } catch (const Fault& fault) {
            ADD_FAILURE() << fault.what();
        }
    }

    void open(const std::string& url) { call("/url", {{"url", url}}); }
    Json run(const std::string& script) { return call("/execute/sync", {{"script", script}, {"args", Json::array()}}); }

    // The tab that is shown. The others are hidden.
    std::string tab() { return Json::parse(client_->get(session_ + "/window").body).at("value"); }
    void show_tab(const std::string& handle) { call("/window", {{"handle", handle}}); }
    std::string open_tab() {
        std::string handle = call("/window/new", {{"type", "tab"}}).at("handle");
        show_tab(handle);
        return handle;
    }

    // Two taps on one spot, far enough apart for the page to be drawn again between them.
    void double_tap(const std::string& xpath) {
        const Json element = call("/element", {{"using", "xpath"}, {"value", xpath}});
        const Json down{{"type", "pointerDown"}, {"button", 0}};
        const Json up{{"type", "pointerUp"}, {"button", 0}};
        const Json move{{"type", "pointerMove"}, {"origin", element}, {"x", 0}, {"y", 0}};
        const Json pause{{"type", "pause"}, {"duration", 400}};
        const Json pointer{{"type", "pointer"}, {"id", "finger"}, {"actions", {move, down, up, pause, down, up}}};
        call("/actions", {{"actions", Json::array({pointer})}});
    }

    // These wait for the page.
    void see(const std::string& text) {
        std::string page;
        if (!eventually([&] { return (page = run("return document.body.innerText")).find(text) != std::string::npos; }))
            throw Fault("the page does not say '" + text + "':\n" + page + errors());
    }
    // The last link or button with these words, which in a dialog is the dialog's.
    void click(const std::string& words) {
        use("(//a|//button)[starts-with(normalize-space(), '" + words + "')]", "/click", Json::object());
    }
    void type(const std::string& xpath, const std::string& text) { use(xpath, "/value", {{"text", text}}); }

    // What the console has shown since the last call, apart from refused requests.
    std::string errors() {
        std::string all;
        for (const Json& entry : call("/se/log", {{"type", "browser"}})) {
            if (entry["source"] != "network") all += entry["message"].get<std::string>() + "\n";
        }
        return all;
    }

private:
    Json call(const std::string& path, const Json& body) {
        const http::Answer answer = client_->send("POST", session_ + path, body.dump());
        if (answer.status != 200) throw Fault(answer.body);
        return Json::parse(answer.body).at("value");
    }

    // A live page may replace the element between finding and using it.
    void use(const std::string& xpath, const std::string& action, const Json& body) {
        std::string trouble = "it is not there";
        const auto attempt = [&] {
            const Json found = call("/elements", {{"using", "xpath"}, {"value", xpath}});
            if (found.empty()) return false;
            const http::Answer answer = client_->send(
                "POST", session_ + "/element/" + found.back().begin()->get<std::string>() + action, body.dump());
            trouble = answer.body;
            return answer.status == 200;
        };
        if (!eventually(attempt)) throw Fault(xpath + ": " + trouble + errors());
    }

    Started driver_;
    std::optional<http::Client> client_;
    std::string session_;
};

}  // namespace xorjudge::testing
