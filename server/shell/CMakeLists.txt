find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 3.31 REQUIRED)

snakeway_library(snakeway_server ROOT server
    PUBLIC snakeway_server_core snakeway_discovery snakeway_net snakeway_program snakeway_replay
    PRIVATE asio fmt::fmt nlohmann_json::nlohmann_json spdlog::spdlog SQLite::SQLite3 tomlplusplus::tomlplusplus)

add_executable(snakeway-server main.cpp)
target_link_libraries(snakeway-server PRIVATE snakeway_server CLI11::CLI11 fmt::fmt)
