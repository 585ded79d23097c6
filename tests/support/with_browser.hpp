// A served contest, and one browser in which people sign in one after another.
#pragma once

#include <cstdlib>

#include "tests/support/browser.hpp"
#include "tests/support/with_server.hpp"

namespace xorjudge::testing {

class BrowserTest : public ServerTest {
protected:
    static constexpr const char* enter_key = "\uE007";

    Browser& browser() { return browser_ ? *browser_ : browser_.emplace(files.path(), browser_kind); }
    void open(const std::string& path) { browser().open(url + path); }
    void sign_in(const std::string& name) {
        open("/sign-in");
        browser().type("//input[@name='username']", name);
        browser().type("//input[@name='password']", "pw-" + name + enter_key);
        ASSERT_TRUE(holds("location.pathname !== '/sign-in' && document.querySelector('.who') !== null"));
    }
    void type_code(const std::string& keys) { browser().type("//div[contains(@class, 'CodeMirror')]//textarea", keys); }
    std::string code() { return value_of("document.querySelector('.CodeMirror').CodeMirror.getValue()"); }

    Json value_of(const std::string& expression) { return browser().run_script("return " + expression); }
    // Waits until the JavaScript expression is true.
    bool holds(const std::string& expression) {
        return eventually([&] { return value_of(expression) == true; });
    }
    bool shows(const std::string& text) {
        return has_substring(value_of("document.body.innerText").get<std::string>(), text);
    }

    // Waits for the text. Then, on a phone's screen, nothing may be cut off at the side, except in a scoreboard, a
    // grid or code. With $XORJUDGE_SCREENSHOTS, it also saves pictures in that folder, of both screens in light and
    // dark.
    void check_page(const std::string& name, const std::string& text) {
        browser().wait_for_text(text);
        save_screenshots(name + "-desktop");
        browser().use_phone(true);
        const Json cut_off = value_of(R"([...document.querySelectorAll('header *, main *')].filter((element) =>
            element.getBoundingClientRect().right > document.documentElement.clientWidth + 1 &&
            !element.closest('.board, .grid, .code, pre, .katex, canvas, .chart')).map((element) => element.outerHTML.slice(0, 80)))");
        EXPECT_EQ(cut_off, Json::array()) << name;
        save_screenshots(name + "-phone");
        browser().use_phone(false);
    }

    void TearDown() override { EXPECT_EQ(browser_ ? browser_->console_errors() : "", ""); }

    BrowserKind browser_kind = BrowserKind::headless_shell;

private:
    void save_screenshots(const std::string& name) {
        const char* folder = std::getenv("XORJUDGE_SCREENSHOTS");
        if (folder == nullptr) return;
        for (const std::string scheme : {"dark", "light"}) {
            browser().prefer_colour_scheme(scheme);
            holds("document.documentElement.dataset.theme === '" + scheme + "'");
            write_file(fs::path(folder) / std::string(name).append("-").append(scheme).append(".png"),
                       browser().screenshot());
        }
    }

    std::optional<Browser> browser_;
};

}  // namespace xorjudge::testing
