// A cached result must never be used for a problem that is run or checked in another way.
#include "engine/task_types/task_rules.hpp"

#include <gmock/gmock.h>

#include <set>

namespace xorjudge::testing {
namespace {

TEST(TaskRules, EachTypeAndEachParameterHasItsOwnCacheKey) {
    const std::vector<TaskType> tasks{BatchTask{},
                                      BatchTask{.input_file = "a"},
                                      BatchTask{.output_file = "a"},
                                      InteractiveTask{},
                                      MultiPassTask{},
                                      MultiPassTask{.is_interactive = true},
                                      MultiPassTask{.max_passes = 3},
                                      TwoStepTask{},
                                      RunTwiceTask{},
                                      RunTwiceTask{.is_interactive = true},
                                      RunTwiceTask{.is_interactive = true, .is_second_interactive = true},
                                      CommunicationTask{},
                                      CommunicationTask{.processes = 2},
                                      CommunicationTask{.names_fifos = false},
                                      CommunicationTask{.always_gives_index = true}};
    std::set<std::string> keys;
    for (const TaskType& task : tasks) keys.insert(engine::task_rules({.task = task}).cache_key);
    EXPECT_EQ(keys.size(), tasks.size());
}

TEST(ProtocolRules, EachProtocolAndEachParameterHasItsOwnCacheKey) {
    const std::vector<CheckerProtocol> protocols{IcpcProtocol{},
                                                 TestlibProtocol{},
                                                 TestlibProtocol{.points_are_percent = true},
                                                 TestlibProtocol{.fail_is_wrong_answer = true},
                                                 CmsProtocol{},
                                                 CmsProtocol{.interactor_writes_output = true}};
    std::set<std::string> keys;
    for (const CheckerProtocol& protocol : protocols)
        keys.insert(engine::protocol_rules({.protocol = protocol}).cache_key);
    EXPECT_EQ(keys.size(), protocols.size());
}

}  // namespace
}  // namespace xorjudge::testing
