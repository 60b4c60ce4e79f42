find_package(SQLiteCpp REQUIRED)

snakeway_tests(shell_tests LINK snakeway_server snakeway_session snakeway_harness fmt::fmt SQLiteCpp)
add_dependencies(shell_tests snakeway-cli)
