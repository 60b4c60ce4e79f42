find_package(nlohmann_json REQUIRED)

snakeway_library(snakeway_client_core FOLDERS core PUBLIC snakeway_protocol PRIVATE fmt::fmt)
snakeway_library(snakeway_session FOLDERS desktop/session PUBLIC snakeway_client_core snakeway_system PRIVATE Threads::Threads)
snakeway_library(snakeway_cli FOLDERS cli
    PUBLIC snakeway_session fmt::fmt
    PRIVATE nlohmann_json::nlohmann_json Threads::Threads)
add_executable(snakeway-cli cli/main.cpp)
target_link_libraries(snakeway-cli PRIVATE snakeway_cli CLI11::CLI11)

if(SNAKEWAY_WINDOW OR SNAKEWAY_WEB)
    add_subdirectory(${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/asset-build)
    add_subdirectory(web)
endif()

if(NOT SNAKEWAY_WINDOW)
    return()
endif()

snakeway_library(snakeway_scene FOLDERS animation audio scene PUBLIC snakeway_client_core PRIVATE fmt::fmt)
add_dependencies(snakeway_scene snakeway_assets)
snakeway_library(snakeway_screens FOLDERS input ui screens app PUBLIC snakeway_scene PRIVATE fmt::fmt)

add_subdirectory(desktop/platform)
snakeway_library(snakeway_storage FOLDERS desktop/storage
    PUBLIC snakeway_screens snakeway_system
    PRIVATE fmt::fmt tomlplusplus::tomlplusplus)
add_library(snakeway_game STATIC desktop/flags.cpp desktop/real_services.cpp)
target_link_libraries(snakeway_game
    PUBLIC snakeway_platform snakeway_server snakeway_session snakeway_storage
    PRIVATE CLI11::CLI11)
add_executable(snakeway desktop/main.cpp)
target_link_libraries(snakeway PRIVATE snakeway_game)

add_executable(snakeway-animation-example ${PROJECT_SOURCE_DIR}/examples/animation.cpp)
target_link_libraries(snakeway-animation-example PRIVATE snakeway_scene snakeway_platform)
