// Chromium, driven through WebDriver. It can reach nothing but this computer.
#pragma once

#include <unistd.h>

#include "base/hash.hpp"
#include "http/client.hpp"
#include "tests/support/system.hpp"

namespace xorjudge::testing {

// The headless shell is the same engine without the browser's windows. It takes a fifth of the time to start, but it
// never hides a tab.
enum class BrowserKind { headless_shell, whole };

class Browser {
public:
    explicit Browser(const fs::path& home, BrowserKind kind = BrowserKind::headless_shell) {
        client_.emplace(http::ClientOptions{"http://127.0.0.1:" + std::to_string(start_driver(home))});
        Strings flags{"--headless",
                      "--disable-gpu",
                      "--disable-dev-shm-usage",
                      "--disable-background-networking",
                      "--disable-component-update",
                      "--no-proxy-server",
                      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                      "--window-size=1280,900"};
        if (::geteuid() == 0) flags.emplace_back("--no-sandbox");
        Json options{{"args", flags}};
        if (kind == BrowserKind::headless_shell) options["binary"] = "/usr/lib/chromium/chromium-headless-shell";
        const Json wanted{{"goog:chromeOptions", options}, {"goog:loggingPrefs", {{"browser", "SEVERE"}}}};
        session_ = "/session/" +
                   call("/session", {{"capabilities", {{"alwaysMatch", wanted}}}}).at("sessionId").get<std::string>();
    }
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;
    ~Browser() {
        try {
            client_->send("DELETE", session_, "");
        } catch (const InternalError& fault) {
            ADD_FAILURE() << fault.what();
        }
    }

    void open(const std::string& url) { call("/url", {{"url", url}}); }
    Json run_script(const std::string& script) {
        return call("/execute/sync", {{"script", script}, {"args", Json::array()}});
    }

    void use_phone(bool is_phone) {
        if (!is_phone) return use_devtools("Emulation.clearDeviceMetricsOverride", Json::object());
        use_devtools("Emulation.setDeviceMetricsOverride",
                     {{"width", 360}, {"height", 740}, {"deviceScaleFactor", 1}, {"mobile", false}});
    }
    // "light" or "dark".
    void prefer_colour_scheme(const std::string& scheme) {
        const Json feature{{"name", "prefers-color-scheme"}, {"value", scheme}};
        use_devtools("Emulation.setEmulatedMedia", {{"features", Json::array({feature})}});
    }
    // Requests that match one of the patterns fail, as if the server were down.
    void block_requests(const Strings& patterns) {
        use_devtools("Network.enable", Json::object());
        use_devtools("Network.setBlockedURLs", {{"urls", patterns}});
    }
    // A PNG file.
    std::string screenshot() {
        const std::string encoded = Json::parse(client_->get(session_ + "/screenshot").body).at("value");
        return from_base64(encoded).value();
    }

    // The tab that is shown. The others are hidden.
    std::string current_tab() { return Json::parse(client_->get(session_ + "/window").body).at("value"); }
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
    void wait_for_text(const std::string& text) {
        std::string page;
        if (!eventually(
                [&] { return (page = run_script("return document.body.innerText")).find(text) != std::string::npos; }))
            throw InternalError("the page does not say '" + text + "':\n" + page + console_errors());
    }
    // The last link or button with these words, which in a dialog is the dialog's.
    void click(const std::string& words) {
        click_on("(//a|//button)[starts-with(normalize-space(), '" + words + "')]");
    }
    void click_on(const std::string& xpath) { act_on_element(xpath, "/click", Json::object()); }
    void type(const std::string& xpath, const std::string& text) { act_on_element(xpath, "/value", {{"text", text}}); }

    // What the console has shown since the last call, apart from refused requests.
    std::string console_errors() {
        std::string all;
        for (const Json& entry : call("/se/log", {{"type", "browser"}})) {
            if (entry["source"] != "network") all += entry["message"].get<std::string>() + "\n";
        }
        return all;
    }

private:
    // Returns its port. chromedriver chooses one that is free for IPv6, and ends if that is in use for IPv4.
    int start_driver(const fs::path& home) {
        const std::string mark = "successfully on port ";
        for (int attempt = 0; attempt < 3; ++attempt) {
            driver_.emplace(Strings{"chromedriver", "--port=0"}, Strings{"HOME=" + home.string()});
            eventually([&] { return has_substring(driver_->output_so_far(), mark) || driver_->has_ended(); });
            const std::string output = driver_->output_so_far();
            if (has_substring(output, mark)) return std::stoi(output.substr(output.find(mark) + mark.size()));
        }
        throw InternalError("chromedriver did not start: " + driver_->output_so_far() + driver_->errors_so_far());
    }

    Json call(const std::string& path, const Json& body) {
        const http::ClientResponse response = client_->send("POST", session_ + path, body.dump());
        if (response.status != 200) throw InternalError(response.body);
        return Json::parse(response.body).at("value");
    }

    void use_devtools(const std::string& command, const Json& parameters) {
        call("/goog/cdp/execute", {{"cmd", command}, {"params", parameters}});
    }

    // A live page may replace the element between finding and using it.
    void act_on_element(const std::string& xpath, const std::string& action, const Json& body) {
        std::string error = "it is not there";
        const auto attempt = [&] {
            const Json found = call("/elements", {{"using", "xpath"}, {"value", xpath}});
            if (found.empty()) return false;
            const http::ClientResponse response = client_->send(
                "POST", session_ + "/element/" + found.back().begin()->get<std::string>() + action, body.dump());
            error = response.body;
            return response.status == 200;
        };
        if (!eventually(attempt)) throw InternalError(xpath + ": " + error + console_errors());
    }

    std::optional<Subprocess> driver_;
    std::optional<http::Client> client_;
    std::string session_;
};

}  // namespace xorjudge::testing
