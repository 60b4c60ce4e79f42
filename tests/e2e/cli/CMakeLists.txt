snakeway_tests(cli_tests LINK snakeway_cli snakeway_harness)
add_dependencies(cli_tests snakeway-cli snakeway-server)
