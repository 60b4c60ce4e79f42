snakeway_library(snakeway_server_core PUBLIC snakeway_protocol PRIVATE fmt::fmt)
