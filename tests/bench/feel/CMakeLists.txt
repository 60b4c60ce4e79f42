snakeway_test_program(snakeway-feel main.cpp LINK snakeway_test_support fmt::fmt)
