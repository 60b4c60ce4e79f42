snakeway_library(snakeway_server_core ROOT server PUBLIC snakeway_protocol PRIVATE fmt::fmt)
