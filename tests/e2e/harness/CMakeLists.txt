find_package(nlohmann_json REQUIRED)

snakeway_library(snakeway_harness PUBLIC nlohmann_json::nlohmann_json Threads::Threads PRIVATE fmt::fmt)
target_compile_definitions(snakeway_harness PRIVATE
    SNAKEWAY_PROGRAMS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" SNAKEWAY_SOURCES="${PROJECT_SOURCE_DIR}")
