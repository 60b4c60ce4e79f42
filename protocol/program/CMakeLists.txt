snakeway_library(snakeway_program ROOT protocol
    PUBLIC snakeway_protocol
    PRIVATE fmt::fmt PkgConfig::Sodium Threads::Threads)
