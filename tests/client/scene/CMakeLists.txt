snakeway_tests(scene_tests LINK snakeway_scene snakeway_harness)
target_compile_definitions(scene_tests PRIVATE SNAKEWAY_ASSETS="${PROJECT_BINARY_DIR}/share/snakeway")
