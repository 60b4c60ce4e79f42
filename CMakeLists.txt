cmake_minimum_required(VERSION 3.22)
project(Snakeway VERSION 0.1.0 LANGUAGES CXX)
if(WIN32)
    enable_language(RC)
endif()

option(SNAKEWAY_WINDOW "Build the windowed game, which needs SFML" ON)
option(SNAKEWAY_TESTS "Build the tests and benchmarks" OFF)
option(SNAKEWAY_WERROR "Treat compiler warnings as errors" OFF)
set(SNAKEWAY_SANITIZE "" CACHE STRING "What to pass to -fsanitize; fuzzer-no-link also builds the fuzzer")

include(cmake/Targets.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(common)
add_subdirectory(protocol)
add_subdirectory(server)
add_subdirectory(client)
include(cmake/Packaging.cmake)

if(SNAKEWAY_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
