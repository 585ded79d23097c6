// The ICPC package format's protocol. A checker reads the output on standard input, writes its messages and its score
// to a feedback folder, and exits with 42 to accept or 43 to reject. A validator exits with 42 for valid input.
#pragma once

namespace xorjudge {

struct IcpcProtocol {
    static constexpr bool interactor_writes_output = false;
};

}  // namespace xorjudge
