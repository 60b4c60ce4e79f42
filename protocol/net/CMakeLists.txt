snakeway_library(snakeway_net ROOT protocol PUBLIC snakeway_program PRIVATE asio fmt::fmt)
