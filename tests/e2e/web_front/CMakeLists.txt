snakeway_tests(web_front_tests LINK snakeway_harness snakeway_session snakeway_test_support fmt::fmt)
add_dependencies(web_front_tests snakeway-server snakeway-cli)
