# A search that turns a version down forgets SFML_DIR, which the second search may need.
set(chosen_sfml ${SFML_DIR})
find_package(SFML 3 QUIET COMPONENTS Graphics Audio)
if(SFML_FOUND)
    set(sfml SFML::Graphics SFML::Audio)
    set(unwanted sfml2_events.cpp)
else()
    find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio HINTS ${chosen_sfml})
    set(sfml sfml-graphics sfml-audio)
    set(unwanted sfml3_events.cpp)
endif()
if(SFML_VERSION VERSION_LESS 2.6)
    list(APPEND unwanted keys_by_position.cpp)
else()
    list(APPEND unwanted keys_by_layout.cpp)
endif()
pkg_check_modules(Fonts REQUIRED IMPORTED_TARGET fontconfig freetype2 raqm)

snakeway_library(snakeway_platform FOLDERS . ../../text WITHOUT ${unwanted}
    PUBLIC snakeway_client_core snakeway_system
    PRIVATE ${sfml} PkgConfig::Fonts)
if(NOT WIN32)
    find_package(X11 REQUIRED)
    target_link_libraries(snakeway_platform PRIVATE X11::X11)
endif()
# The system's macros (None, Status, near) would leak into the files after these.
set_source_files_properties(desktop_posix.cpp desktop_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
