add_precompiled_header(judge_headers ${precompiled_headers})

# From the lowest layer to the highest. cmake/Layers.cmake explains the words.
add_layer(base OPTIMIZED USES yaml-cpp::yaml-cpp PkgConfig::sodium PkgConfig::sqlite PkgConfig::utf8proc ${csv_library})
add_layer(cache ON base)
add_layer(checktestdata OPTIMIZED ON base USES PkgConfig::gmp PkgConfig::re2)
add_layer(problem OPTIMIZED ON base)
add_layer(sandbox ON base USES ${boost_process} xorjudge_helper_image Threads::Threads)
add_layer(http ON base USES PkgConfig::curl PkgConfig::microhttpd PkgConfig::gnutls ZLIB::ZLIB)
add_layer(formats ON problem USES LibArchive::LibArchive pugixml::pugixml PkgConfig::toml)
add_layer(toolchain ON problem sandbox cache)
add_layer(engine ON toolchain USES pugixml::pugixml)
add_layer(report ON engine USES PkgConfig::md4c)
add_layer(statement ON report formats USES PkgConfig::md4c)
add_layer(booklet ON statement USES PkgConfig::utf8proc)
add_layer(doctor ON report)
add_layer(stress ON report)
add_layer(classroom ON stress formats)
add_layer(similarity ON classroom)
add_layer(authoring ON stress booklet USES pugixml::pugixml)
add_layer(practice ON stress formats http)
add_layer(contest ON authoring classroom http USES PkgConfig::nats PkgConfig::utf8proc date::date-tz
    ORDER model clics config storage judging marks cluster server export client loadtest)
add_layer(cli ON doctor practice similarity contest USES CLI11::CLI11)

add_executable(judge main.cpp)
target_link_libraries(judge PRIVATE xorjudge_cli)
add_dependencies(judge pages)

# The interpreter of .ctd validators is an executable that the engine embeds, so the judge does not load its libraries.
add_executable(xorjudge-checktestdata checktestdata_main.cpp)
set(interpreter_folder "${PROJECT_BINARY_DIR}/checktestdata")
set_target_properties(xorjudge-checktestdata PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${interpreter_folder}")
target_link_options(xorjudge-checktestdata PRIVATE -s LINKER:--as-needed)
target_link_libraries(xorjudge-checktestdata PRIVATE xorjudge_checktestdata)
add_dependencies(xorjudge_engine xorjudge-checktestdata)
set_source_files_properties(engine/prepare/checktestdata.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    INCLUDE_DIRECTORIES "${interpreter_folder}" OBJECT_DEPENDS "${interpreter_folder}/xorjudge-checktestdata")

target_compile_definitions(xorjudge_sandbox PRIVATE BOOST_PROCESS_USE_STD_FS)
# contest/ is so large that it would be the last to finish as one translation unit.
set_target_properties(xorjudge_contest PROPERTIES UNITY_BUILD_BATCH_SIZE 45)
# CLI11 is slow to compile, and this way it is compiled beside the commands.
set_source_files_properties(cli/command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Every program links contest. base and problem stay apart because they share a namespace, and cli because the unit tests
# do not need it.
if(XORJUDGE_JOIN_LAYERS)
    join_layers(contest cache sandbox http formats toolchain engine report statement booklet doctor stress classroom
        similarity authoring practice)
endif()

# Each of these files becomes a string literal in generated/NAME.inc.
foreach(path toolchain/languages.yaml ../templates/export/build.sh ../templates/export/checker_run.mustache
        ../pages/app/paths.json)
    file(READ ${path} text)
    get_filename_component(name ${path} NAME_WE)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(CONFIGURE OUTPUT generated/${name}.inc CONTENT "R\"text(@text@)text\"\n" @ONLY)
endforeach()
