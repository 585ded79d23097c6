// A parsed script in the Checktestdata language, which describes a valid input. docs/reference/checktestdata.md
// explains the language.
//
//   text -> tokens -> parse_script() -> Script -> validate() with an input
//
// Scripts are untrusted, so this folder is not linked into the judge. With judge/checktestdata_main.cpp it makes a
// small executable, which the judge embeds and runs in the sandbox.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checktestdata/pattern.hpp"
#include "checktestdata/value.hpp"

namespace xorjudge::checktestdata {

// An expression, which gives a Value, or a test, which is true or false.
struct Expression {
    enum class Kind {
        literal,
        variable,    // the operands are its indices
        arithmetic,  // from left to right, so that a long sum is not a deep tree
        length,
        // The rest are tests.
        comparison,
        negation,
        all_of,
        any_of,
        is_eof,
        match,
        unique,
        in_array,
    };

    bool is_test() const { return kind >= Kind::comparison; }

    Kind kind = Kind::literal;
    std::vector<Expression> operands;
    std::string operators;     // for arithmetic, a character between each two operands; for a comparison, such as "<="
    std::size_t variable = 0;  // its place in Script::variables
    bool is_constant = false;  // it has no variable in it
    mutable Value constant;    // once it has been calculated
};

enum class Notation { any, fixed, scientific };

struct Command {
    enum class Kind {
        space,
        newline,
        eof,
        integer,
        floating,  // with two more arguments for FLOATP
        string,
        regex,
        assertion,
        set,  // the arguments are a variable, its value, a variable, and so on
        unset,
        repeat,
        repeat_while,
        branch,
    };

    Kind kind = Kind::eof;
    int line = 0;
    std::string text;  // the start of it as it is written, for messages
    std::vector<Expression> arguments;
    std::optional<Expression> target;  // the variable that gets what is read, or that counts the rounds of a loop
    Notation notation = Notation::any;
    std::optional<Pattern> pattern;  // if it is written in the command itself
    std::vector<Command> separator;  // none or one
    std::vector<Command> body;
    std::vector<Command> else_body;
};

struct VariableName {
    std::string name;
    bool is_assigned = false;  // by any command of the script
};

// One thread at a time may use it.
struct Script {
    std::vector<Command> commands;  // the last is always EOF
    std::vector<VariableName> variables;
    Limits limits;
};

// The text may have a byte order mark and CR LF. Throws ScriptError.
Script parse_script(std::string_view text, const Limits& limits = {});

}  // namespace xorjudge::checktestdata
