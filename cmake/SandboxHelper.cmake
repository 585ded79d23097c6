# The sandbox helper, a small executable that judge/sandbox/helper_image.cpp embeds. It has its own copies of the few
# sources that it shares with the judge, so that it loads no library that it does not need.
file(GLOB helper_sources CONFIGURE_DEPENDS judge/sandbox/helper/*.cpp)
set(shared_sources base/content.cpp base/errors.cpp base/files.cpp base/text.cpp base/units.cpp sandbox/channel.cpp
    sandbox/limits.cpp)
list(TRANSFORM shared_sources PREPEND judge/)
add_executable(xorjudge-helper ${helper_sources} ${shared_sources})
set(helper_folder "${PROJECT_BINARY_DIR}/helper")
set_target_properties(xorjudge-helper PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${helper_folder}")
target_include_directories(xorjudge-helper PRIVATE judge)
target_compile_options(xorjudge-helper PRIVATE -ffunction-sections)
target_link_options(xorjudge-helper PRIVATE -s LINKER:--gc-sections)
target_link_libraries(xorjudge-helper PRIVATE Boost::headers fmt::fmt PkgConfig::seccomp)

add_library(xorjudge_helper_image STATIC judge/sandbox/helper_image.cpp)
set_target_properties(xorjudge_helper_image PROPERTIES UNITY_BUILD OFF)
set_source_files_properties(judge/sandbox/helper_image.cpp PROPERTIES OBJECT_DEPENDS "${helper_folder}/xorjudge-helper")
add_dependencies(xorjudge_helper_image xorjudge-helper)
target_include_directories(xorjudge_helper_image PRIVATE judge "${helper_folder}")
target_link_libraries(xorjudge_helper_image PRIVATE xorjudge_base)
