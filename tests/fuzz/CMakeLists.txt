snakeway_library(snakeway_fuzz_targets FOLDERS targets
    PUBLIC snakeway_test_support PRIVATE beast snakeway_web_front snakeway_cli)
if(SNAKEWAY_WINDOW)
    target_sources(snakeway_fuzz_targets PRIVATE scene_target.cpp)
    target_link_libraries(snakeway_fuzz_targets PRIVATE snakeway_scene)
    target_compile_definitions(snakeway_fuzz_targets PRIVATE SNAKEWAY_ASSETS="${PROJECT_BINARY_DIR}/share/snakeway")
endif()

add_subdirectory(regression)

if(SNAKEWAY_SANITIZE MATCHES "fuzzer")
    snakeway_test_program(snakeway-fuzz main.cpp)
    target_link_options(snakeway-fuzz PRIVATE -fsanitize=fuzzer)
else()
    # Only compiled, so that every build and the lint see it.
    add_library(snakeway-fuzz OBJECT main.cpp)
endif()
target_link_libraries(snakeway-fuzz PRIVATE snakeway_fuzz_targets)
