snakeway_library(snakeway_session ROOT client PUBLIC snakeway_client_core snakeway_net PRIVATE fmt::fmt PkgConfig::Sodium Threads::Threads)
