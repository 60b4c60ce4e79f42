snakeway_library(snakeway_protocol PUBLIC snakeway_common PRIVATE PkgConfig::Sodium PkgConfig::Utf8proc fmt::fmt)
snakeway_schemas(snakeway_protocol
    schema/handshake.fbs schema/packets.fbs schema/messages.fbs schema/discovery.fbs schema/replay.fbs)
set_source_files_properties(link/version.cpp PROPERTIES COMPILE_DEFINITIONS SNAKEWAY_VERSION="${PROJECT_VERSION}")
# An object file of its own, so that a test can link another language in its place.
set_source_files_properties(text/catalogue.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
