add_executable(snakeway-soak main.cpp)
set_target_properties(snakeway-soak PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
target_link_libraries(snakeway-soak PRIVATE snakeway_test_support fmt::fmt)
