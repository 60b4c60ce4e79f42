snakeway_test_program(replay_bench replay_bench.cpp LINK snakeway_replay)
snakeway_test_program(flood flood.cpp LINK snakeway_net fmt::fmt)
