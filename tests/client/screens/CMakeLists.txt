snakeway_library(snakeway_screens_rig ROOT tests FOLDERS rig PUBLIC snakeway_screens snakeway_server_core)

add_subdirectory(cases)
