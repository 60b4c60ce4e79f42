add_executable(snakeway-feel main.cpp)
set_target_properties(snakeway-feel PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
target_link_libraries(snakeway-feel PRIVATE snakeway_test_support fmt::fmt)
