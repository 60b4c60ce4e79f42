snakeway_library(snakeway_animation ROOT client)

add_executable(snakeway-animation-example example/main.cpp)
target_link_libraries(snakeway-animation-example PRIVATE snakeway_animation snakeway_platform)
add_dependencies(snakeway-animation-example snakeway_assets)
