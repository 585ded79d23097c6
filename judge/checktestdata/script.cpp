// Parses the commands of a Checktestdata script.
#include "checktestdata/script.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "checktestdata/errors.hpp"
#include "checktestdata/expression_parser.hpp"

namespace xorjudge::checktestdata {
namespace {

class CommandParser {
public:
    CommandParser(std::string_view text, Script& script) : tokens_(text), script_(script), parser_(tokens_, script) {}

    void parse() {
        script_.commands = commands();
        const Token& last = tokens_.peek();
        if (last.text == "END") throw ScriptError("this END has no REP, WHILE or IF before it", last.line);
        if (last.text == "ELSE") throw ScriptError("this ELSE has no IF before it", last.line);
        script_.commands.push_back({.kind = Command::Kind::eof, .line = last.line, .text = "EOF"});
    }

private:
    // Up to END, ELSE or the end of the script.
    std::vector<Command> commands() {
        std::vector<Command> result;
        while (!tokens_.peek().text.empty() && tokens_.peek().text != "END" && tokens_.peek().text != "ELSE") {
            result.push_back(command());
            if (result.back().kind >= Command::Kind::repeat) read_block(result.back());
        }
        return result;
    }

    void read_block(Command& opening) {
        const ExpressionParser::Nesting nesting(parser_);
        opening.body = commands();
        if (opening.kind == Command::Kind::branch && tokens_.skip("ELSE")) opening.else_body = commands();
        if (tokens_.peek().text.empty()) throw ScriptError(opening.text + " has no END; add one", opening.line);
        tokens_.expect("END");
    }

    // Without the block that it opens.
    Command command() {
        const Token first = tokens_.peek();
        Command result{.kind = kind_of_next(), .line = first.line};
        tokens_.take();
        try {
            if (result.kind > Command::Kind::eof) {
                tokens_.expect("(");
                read_arguments(first.text, result);
                tokens_.expect(")");
            }
        } catch (ScriptError& error) {
            if (error.line == 0) error.line = first.line;
            throw;
        }
        result.text = excerpt(tokens_.text_since(first));
        return result;
    }

    Command::Kind kind_of_next() const {
        using enum Command::Kind;
        static const std::map<std::string_view, Command::Kind> kinds{
            {"SPACE", space},        {"NEWLINE", newline}, {"EOF", eof},       {"INT", integer},
            {"FLOAT", floating},     {"FLOATP", floating}, {"STRING", string}, {"REGEX", regex},
            {"ASSERT", assertion},   {"SET", set},         {"UNSET", unset},   {"REP", repeat},
            {"WHILE", repeat_while}, {"REPI", repeat},     {"IF", branch},     {"WHILEI", repeat_while}};
        const Token& next = tokens_.peek();
        if (const auto found = kinds.find(next.text); found != kinds.end()) return found->second;
        if (next.kind != Token::Kind::keyword) tokens_.fail("a command in capitals, such as INT");
        Strings names{"END", "ELSE"};
        for (const auto& [name, kind] : kinds) names.emplace_back(name);
        const std::string word = excerpt(next.text);
        throw ScriptError(fmt::format("there is no command {} here; {}", word, did_you_mean(word, names)), next.line);
    }

    void read_arguments(std::string_view name, Command& result) {
        using enum Command::Kind;
        switch (result.kind) {
            case integer:
            case floating: return read_number_arguments(name == "FLOATP" ? 4 : 2, result);
            case string: return result.arguments.push_back(parser_.expression());
            case regex: return read_regex_arguments(result);
            case set: return read_assignments(result);
            case unset: result.arguments = parser_.names(); return;
            case repeat:
            case repeat_while: return read_loop_arguments(name.ends_with('I'), result);
            default: return result.arguments.push_back(parser_.test());
        }
    }

    void read_number_arguments(std::size_t count, Command& result) {
        while (result.arguments.size() < count) {
            if (!result.arguments.empty()) tokens_.expect(",");
            result.arguments.push_back(parser_.expression());
        }
        if (!tokens_.skip(",")) return;
        result.target = parser_.target();
        if (result.kind != Command::Kind::floating || !tokens_.skip(",")) return;
        result.notation = tokens_.skip("FIXED") ? Notation::fixed : Notation::scientific;
        if (result.notation == Notation::scientific && !tokens_.skip("SCIENTIFIC")) tokens_.fail("FIXED or SCIENTIFIC");
    }

    void read_regex_arguments(Command& result) {
        const Value& literal = result.arguments.emplace_back(parser_.expression()).constant;
        if (literal.type() == Value::Type::string) result.pattern.emplace(literal.text(), script_.limits);
        if (tokens_.skip(",")) result.target = parser_.target();
    }

    void read_assignments(Command& result) {
        do {
            result.arguments.push_back(parser_.target());
            tokens_.expect("=");
            result.arguments.push_back(parser_.expression());
        } while (tokens_.skip(","));
    }

    void read_loop_arguments(bool has_counter, Command& result) {
        if (has_counter) {
            result.target = parser_.target();
            tokens_.expect(",");
        }
        result.arguments.push_back(result.kind == Command::Kind::repeat ? parser_.expression() : parser_.test());
        if (!tokens_.skip(",")) return;
        if (kind_of_next() >= Command::Kind::repeat) tokens_.fail("a simple command as the separator, such as SPACE");
        result.separator.push_back(command());
    }

    Tokens tokens_;
    Script& script_;
    ExpressionParser parser_;
};

}  // namespace

Script parse_script(std::string_view text, const Limits& limits) {
    if (text.size() > max_script_size)
        throw ScriptError(fmt::format("a script may have at most {} MiB", max_script_size >> 20), 1);
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") || has_substring(text.substr(0, 2), {"\0", 1}))
        throw ScriptError("the script is saved as UTF-16; save it as UTF-8", 1);
    const std::string normalized = normalize_newlines(text);
    Script script{.limits = limits};
    CommandParser(normalized, script).parse();
    return script;
}

}  // namespace xorjudge::checktestdata
