find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 3.31 REQUIRED)
find_package(SQLiteCpp REQUIRED)
# Newer CMake has renamed it, and warns of the old name.
set(sqlite $<IF:$<TARGET_EXISTS:SQLite3::SQLite3>,SQLite3::SQLite3,SQLite::SQLite3>)

add_subdirectory(web)

snakeway_library(snakeway_server WITHOUT shell/[./]*web/[a-z_]+.cpp
    PUBLIC snakeway_server_core snakeway_system snakeway_web_front
    PRIVATE asio fmt::fmt nlohmann_json::nlohmann_json spdlog::spdlog SQLiteCpp ${sqlite} tomlplusplus::tomlplusplus)

add_executable(snakeway-server main.cpp)
target_link_libraries(snakeway-server PRIVATE snakeway_server CLI11::CLI11 fmt::fmt)
