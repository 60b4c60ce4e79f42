snakeway_library(snakeway_system
    PUBLIC snakeway_protocol
    PRIVATE asio fmt::fmt PkgConfig::Sodium Threads::Threads tomlplusplus::tomlplusplus)
