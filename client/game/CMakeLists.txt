snakeway_library(snakeway_game ROOT client
    PUBLIC snakeway_screens snakeway_platform snakeway_session snakeway_server
    PRIVATE CLI11::CLI11)

add_executable(snakeway main.cpp)
target_link_libraries(snakeway PRIVATE snakeway_game)
