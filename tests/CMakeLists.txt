find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)

add_compile_definitions(SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" JUDGE_BINARY="$<TARGET_FILE:judge>")
include_directories("${PROJECT_SOURCE_DIR}")

add_library(test_support STATIC support/workspace.cpp support/command.cpp)
target_link_libraries(test_support PUBLIC xorjudge_practice xorjudge_similarity xorjudge_contest)
target_precompile_headers(test_support REUSE_FROM judge_headers)

function(add_tool name source)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
    target_precompile_headers(${name} REUSE_FROM judge_headers)
    add_dependencies(${name} judge)
endfunction()
foreach(name speed stress contest workers similarity)
    add_tool(${name}_benchmark benchmarks/${name}.cpp)
endforeach()
add_tool(stage_programs tools/stage_programs.cpp)

# The tests build sooner without optimization, and their own speed does not matter.
add_precompiled_header(test_headers ${precompiled_headers} <gmock/gmock.h> <random>)
target_compile_options(test_headers PRIVATE -O0)
target_link_libraries(test_headers PRIVATE GTest::gmock)

function(add_test_program name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE test_support)
    target_compile_options(${name} PRIVATE -O0)
    target_precompile_headers(${name} REUSE_FROM test_headers)
endfunction()

# *_test.cpp needs nothing but its own process. *_system_test.cpp uses the real binary, sandbox and compilers.
file(GLOB_RECURSE unit_sources CONFIGURE_DEPENDS "*_test.cpp")
file(GLOB_RECURSE system_sources CONFIGURE_DEPENDS "*_system_test.cpp")
list(REMOVE_ITEM unit_sources ${system_sources})
if(XORJUDGE_SANITIZE STREQUAL thread)  # only these start threads
    list(FILTER unit_sources INCLUDE REGEX "/tests/judge/(contest/server|engine)/")
endif()

add_test_program(unit_tests ${unit_sources})
target_link_libraries(unit_tests PRIVATE GTest::gmock_main rapidcheck xorjudge_checktestdata)
gtest_discover_tests(unit_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS unit ENVIRONMENT "RC_PARAMS=seed=1")

add_test_program(system_tests ${system_sources} support/system.cpp)
target_link_libraries(system_tests PRIVATE GTest::gmock PkgConfig::seccomp pugixml::pugixml)
add_dependencies(system_tests judge)
# The system tests share one cache, so that each program is compiled once. Every run of ctest starts with it empty.
set(shared_cache "${CMAKE_CURRENT_BINARY_DIR}/cache")
add_test(NAME empty_shared_cache COMMAND "${CMAKE_COMMAND}" -E rm -rf "${shared_cache}")
set_tests_properties(empty_shared_cache PROPERTIES FIXTURES_SETUP shared_cache)
gtest_discover_tests(system_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES LABELS system TIMEOUT 600
    FIXTURES_REQUIRED shared_cache ENVIRONMENT "XORJUDGE_TEST_CACHE=${shared_cache}")

# Root runs the tests of each sandbox level a second time, as an ordinary user.
execute_process(COMMAND id -u OUTPUT_VARIABLE user_id OUTPUT_STRIP_TRAILING_WHITESPACE)
if(user_id EQUAL 0)
    gtest_discover_tests(system_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES TEST_PREFIX "ordinary_user."
        TEST_FILTER "SandboxLevel/*" EXTRA_ARGS --as-ordinary-user PROPERTIES LABELS system TIMEOUT 600)
endif()

add_subdirectory(fuzz)
