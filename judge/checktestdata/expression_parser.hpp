// Parses the expressions and the tests of a Checktestdata script.
#pragma once

#include <map>

#include "checktestdata/script.hpp"
#include "checktestdata/tokens.hpp"

namespace xorjudge::checktestdata {

// Reads from `tokens`, and adds the variables that it meets to `script`. Both must outlive it. Every member may throw
// ScriptError.
//
// A parenthesis may start an expression or a test, so one grammar reads both, and each operator then checks which of
// the two it was given.
class ExpressionParser {
public:
    // One more level of nesting, for as long as it lives.
    class Nesting {
    public:
        explicit Nesting(ExpressionParser& parser);
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;
        ~Nesting() { --depth_; }

    private:
        int& depth_;
    };

    ExpressionParser(Tokens& tokens, Script& script) : tokens_(tokens), script_(script) {}

    Expression expression();
    Expression test();
    // A variable, with any indices, that is given a value.
    Expression target();
    // Variables without indices, with commas between them.
    std::vector<Expression> names();

private:
    using Rule = Expression (ExpressionParser::*)();

    Expression logic(Expression::Kind kind, std::string_view symbol, Rule operand);
    Expression any_of();
    Expression all_of();
    Expression negation();
    Expression comparison();
    Expression arithmetic(std::string_view symbols, Rule operand);
    Expression sum();
    Expression product();
    Expression factor();
    Expression exponent();
    Expression primary();
    Expression call();
    Expression name();
    Expression variable();
    Expression require_value(Expression parsed) const;
    Expression require_test(Expression parsed) const;

    Tokens& tokens_;
    Script& script_;
    std::map<std::string_view, std::size_t> places_;  // in Script::variables
    int depth_ = 0;
};

}  // namespace xorjudge::checktestdata
