add_executable(snakeway-frames main.cpp frame_cost.cpp promptness.cpp)
target_link_libraries(snakeway-frames PRIVATE snakeway_game snakeway_screens_rig snakeway_harness fmt::fmt)
add_dependencies(snakeway-frames snakeway snakeway-server)
