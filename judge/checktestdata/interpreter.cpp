#include "checktestdata/interpreter.hpp"

#include <fmt/core.h>

#include "checktestdata/errors.hpp"
#include "checktestdata/evaluator.hpp"

namespace xorjudge::checktestdata {
namespace {

// One run of a script. The script and the input must outlive it.
class Interpreter {
public:
    Interpreter(const Script& script, std::string_view input, Whitespace whitespace)
        : limits_(script.limits), input_(input, whitespace, script.limits), values_(script, input_) {}

    void run(const std::vector<Command>& commands) {
        for (const Command& command : commands) {
            try {
                count_step();
                run(command);
            } catch (Failure& failure) {
                if (failure.line == 0) failure.line = command.line;
                throw;
            }
        }
    }

private:
    void count_step() {
        if (++steps_ > limits_.max_steps) throw ScriptError("the script takes too many steps");
    }

    void run(const Command& command) {
        using enum Command::Kind;
        const std::vector<Expression>& arguments = command.arguments;
        switch (command.kind) {
            case space: return input_.read_space();
            case newline: return input_.read_newline();
            case eof: return input_.read_end();
            case integer: return store(command, input_.read_integer(integer_range(arguments[0], arguments[1])));
            case floating: return read_float(command);
            case string: return input_.read_string(values_.string(arguments[0]).text());
            case regex: return read_match(command);
            case assertion: return check_assertion(command);
            case set:
                for (std::size_t i = 0; i < arguments.size(); i += 2)
                    values_.assign(arguments[i], values_.evaluate(arguments[i + 1]));
                return;
            case unset:
                for (const Expression& variable : arguments) values_.unset(variable);
                return;
            case repeat:
            case repeat_while: return run_loop(command);
            case branch: return run(values_.is_true(arguments[0]) ? command.body : command.else_body);
        }
    }

    void store(const Command& command, Value value) {
        if (command.target) values_.assign(*command.target, std::move(value));
    }

    Range integer_range(const Expression& low, const Expression& high) {
        return {.low = values_.integer(low), .high = values_.integer(high)};
    }

    void read_float(const Command& command) {
        const std::vector<Expression>& arguments = command.arguments;
        const Range range{.low = values_.number(arguments[0]), .high = values_.number(arguments[1])};
        std::optional<Range> decimals;
        if (arguments.size() > 2) decimals = integer_range(arguments[2], arguments[3]);
        if (decimals && (decimals->low < Value(0) || decimals->low > decimals->high))
            throw ScriptError("the number of decimals cannot be " + decimals->describe());
        store(command, input_.read_float(range, decimals, command.notation));
    }

    const Pattern& compile(const std::string& text) {
        constexpr std::size_t max_kept = 1000;
        if (patterns_.size() > max_kept) patterns_.clear();
        return patterns_.try_emplace(text, text, limits_).first->second;
    }

    void read_match(const Command& command) {
        const Value text = values_.string(command.arguments[0]);
        const Pattern& pattern = command.pattern ? *command.pattern : compile(text.text());
        const std::string_view matched = input_.read_match(pattern, text.text());
        if (command.target) store(command, Value::from_string(matched));
    }

    void check_assertion(const Command& command) {
        if (values_.is_true(command.arguments[0])) return;
        const std::string facts = values_.explain(command.arguments[0]);
        input_.reject_last_value(command.text + " fails" + (facts.empty() ? "" : ", since " + facts));
    }

    std::int64_t round_count(const Expression& expression) {
        const Value count = values_.integer(expression);
        const Range allowed{.low = Value(0), .high = Value(UINT32_MAX)};
        if (!allowed.contains(count))
            throw ScriptError(fmt::format("a count must be {}, but this is {}", allowed.describe(), count.describe()));
        return count.small();
    }

    void run_loop(const Command& loop) {
        store(loop, Value(0));
        const bool is_counted = loop.kind == Command::Kind::repeat;
        const std::int64_t count = is_counted ? round_count(loop.arguments[0]) : 0;
        for (std::int64_t done = 0; is_counted ? done < count : values_.is_true(loop.arguments[0]);) {
            count_step();
            if (done > 0) run(loop.separator);
            run(loop.body);
            store(loop, Value(++done));
        }
    }

    const Limits& limits_;
    InputReader input_;
    Evaluator values_;
    std::map<std::string, Pattern> patterns_;  // those that come from variables
    std::uint64_t steps_ = 0;
};

}  // namespace

void validate(const Script& script, std::string_view input, Whitespace whitespace) {
    Interpreter(script, input, whitespace).run(script.commands);
}

}  // namespace xorjudge::checktestdata
