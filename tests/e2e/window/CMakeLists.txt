snakeway_tests(window_tests LINK snakeway_harness)
add_dependencies(window_tests snakeway snakeway-server snakeway-cli)
