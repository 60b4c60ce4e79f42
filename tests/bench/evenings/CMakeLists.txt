snakeway_test_program(snakeway-evenings main.cpp LINK snakeway_test_support fmt::fmt)
