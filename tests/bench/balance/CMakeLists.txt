# The experiments are a library so that the tests can run small samples of them.
snakeway_library(snakeway_balance_lab PUBLIC snakeway_common)

snakeway_test_program(snakeway-balance main.cpp LINK snakeway_balance_lab)
