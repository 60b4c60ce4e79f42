snakeway_library(snakeway_screens ROOT client
    PUBLIC snakeway_scene snakeway_audio snakeway_replay snakeway_discovery
    PRIVATE fmt::fmt tomlplusplus::tomlplusplus)
