find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
find_package(X11 REQUIRED)
pkg_check_modules(Fonts REQUIRED IMPORTED_TARGET fontconfig freetype2 raqm)

snakeway_library(snakeway_platform ROOT client
    PUBLIC snakeway_client_core
    PRIVATE sfml-graphics sfml-audio X11::X11 PkgConfig::Fonts)
# Xlib's macros (None, Status) would leak into the files after it.
set_source_files_properties(desktop_posix.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
