find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
include(GoogleTest)

add_library(test_support STATIC support/workspace.cpp support/command.cpp)
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC xorjudge_practice xorjudge_classroom xorjudge_contest)
target_compile_definitions(test_support PUBLIC SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

# *_test.cpp needs nothing but this process. *_system_test.cpp uses the real sandbox and the real compilers.
file(GLOB_RECURSE unit_sources CONFIGURE_DEPENDS "*_test.cpp")
file(GLOB_RECURSE system_sources CONFIGURE_DEPENDS "*_system_test.cpp")
list(REMOVE_ITEM unit_sources ${system_sources})

add_executable(unit_tests ${unit_sources})
target_link_libraries(unit_tests PRIVATE test_support nlohmann_json::nlohmann_json GTest::gmock_main rapidcheck)
gtest_discover_tests(unit_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS unit ENVIRONMENT "RC_PARAMS=seed=1")

if(XORJUDGE_SANITIZE)  # a sanitized helper would add its own memory to every measurement
    return()
endif()

add_executable(system_tests ${system_sources} support/system.cpp)
target_link_libraries(system_tests PRIVATE test_support GTest::gmock nlohmann_json::nlohmann_json PkgConfig::seccomp
    pugixml::pugixml)
target_compile_definitions(system_tests PRIVATE JUDGE_BINARY="$<TARGET_FILE:judge>")
add_dependencies(system_tests judge)
gtest_discover_tests(system_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES LABELS system TIMEOUT 600)

# Root runs the tests of each sandbox level a second time, as an ordinary user.
execute_process(COMMAND id -u OUTPUT_VARIABLE user_id OUTPUT_STRIP_TRAILING_WHITESPACE)
if(user_id EQUAL 0)
    gtest_discover_tests(system_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES TEST_PREFIX "ordinary_user."
        TEST_FILTER "Level/*" EXTRA_ARGS --as-ordinary-user PROPERTIES LABELS system TIMEOUT 600)
endif()

foreach(name speed stress contest workers)
    add_executable(${name}_benchmark benchmarks/${name}.cpp)
    target_link_libraries(${name}_benchmark PRIVATE test_support nlohmann_json::nlohmann_json)
    target_compile_definitions(${name}_benchmark PRIVATE JUDGE_BINARY="$<TARGET_FILE:judge>")
    add_dependencies(${name}_benchmark judge)
endforeach()

add_executable(stage_programs tools/stage_programs.cpp)
target_link_libraries(stage_programs PRIVATE xorjudge_formats)

# Without optimization the tests build in half the time.
foreach(target unit_tests system_tests)
    target_compile_options(${target} PRIVATE -O0)
endforeach()
