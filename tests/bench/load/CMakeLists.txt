snakeway_test_program(replay_bench replay_bench.cpp LINK snakeway_system)
snakeway_test_program(flood flood.cpp LINK snakeway_system fmt::fmt)
snakeway_test_program(web_bench web_bench.cpp LINK snakeway_server snakeway_test_support fmt::fmt)
