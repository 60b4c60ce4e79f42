snakeway_library(snakeway_client_core ROOT client PUBLIC snakeway_protocol PRIVATE fmt::fmt)
