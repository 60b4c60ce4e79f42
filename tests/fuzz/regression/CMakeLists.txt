snakeway_tests(fuzz_tests LINK snakeway_fuzz_targets)
target_compile_definitions(fuzz_tests PRIVATE SNAKEWAY_FINDINGS="${CMAKE_CURRENT_SOURCE_DIR}/findings")
