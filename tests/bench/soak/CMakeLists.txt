snakeway_test_program(snakeway-soak main.cpp LINK snakeway_test_support fmt::fmt)
