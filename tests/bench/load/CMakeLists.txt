add_executable(replay_bench replay_bench.cpp)
set_target_properties(replay_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
target_include_directories(replay_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(replay_bench PRIVATE snakeway_replay)

add_executable(flood flood.cpp)
set_target_properties(flood PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
target_link_libraries(flood PRIVATE snakeway_net fmt::fmt)
