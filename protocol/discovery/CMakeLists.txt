snakeway_library(snakeway_discovery ROOT protocol PUBLIC snakeway_net PRIVATE fmt::fmt)
