snakeway_library(snakeway_common ROOT common)
