snakeway_tests(cli_tests LINK snakeway_cli snakeway_harness)
add_dependencies(cli_tests snakeway-cli snakeway-server)

# What each release printed for its samples.
target_compile_definitions(cli_tests PRIVATE SNAKEWAY_PRINTED="${CMAKE_CURRENT_BINARY_DIR}/printed")
file(GLOB archives CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/samples/*/printed.tar.xz)
foreach(archive ${archives})
    file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${CMAKE_CURRENT_BINARY_DIR}/printed)
endforeach()
