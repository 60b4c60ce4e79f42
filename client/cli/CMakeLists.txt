find_package(nlohmann_json REQUIRED)

snakeway_library(snakeway_cli ROOT client
    PUBLIC snakeway_session snakeway_discovery snakeway_replay fmt::fmt
    PRIVATE nlohmann_json::nlohmann_json Threads::Threads)

add_executable(snakeway-cli main.cpp)
target_link_libraries(snakeway-cli PRIVATE snakeway_cli CLI11::CLI11)
