find_package(ICU REQUIRED COMPONENTS i18n uc)

snakeway_library(snakeway_server_core PUBLIC snakeway_protocol PRIVATE fmt::fmt ICU::i18n ICU::uc)
