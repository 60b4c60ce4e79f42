snakeway_library(snakeway_replay ROOT protocol PUBLIC snakeway_program PRIVATE fmt::fmt Threads::Threads)
snakeway_schemas(snakeway_replay replay.fbs)
