#include "sandbox/run_control.hpp"

#include <utility>

namespace xorjudge::sandbox {
namespace {
thread_local RunControl* current_control = nullptr;
}

RunControl::RunControl() : outer_(std::exchange(current_control, this)) {}

RunControl::~RunControl() {
    current_control = outer_;
}

RunControl* RunControl::current() {
    return current_control;
}

}  // namespace xorjudge::sandbox
