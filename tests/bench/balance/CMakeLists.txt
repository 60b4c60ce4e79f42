# The experiments are a library so that the tests can run small samples of them.
snakeway_library(snakeway_balance_lab ROOT tests PUBLIC snakeway_common)

add_executable(snakeway-balance main.cpp)
set_target_properties(snakeway-balance PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
target_link_libraries(snakeway-balance PRIVATE snakeway_balance_lab)
