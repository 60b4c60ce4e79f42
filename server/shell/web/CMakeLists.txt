find_path(BEAST_INCLUDE_DIR boost/beast.hpp REQUIRED)
add_library(beast INTERFACE)
target_include_directories(beast SYSTEM INTERFACE ${BEAST_INCLUDE_DIR})
target_compile_definitions(beast INTERFACE BOOST_ASIO_DISABLE_BOOST_DATE_TIME BOOST_ASIO_NO_DEPRECATED BOOST_ALLOW_DEPRECATED_HEADERS)

snakeway_library(snakeway_web_front PUBLIC snakeway_system PRIVATE beast fmt::fmt Threads::Threads)

# Optional only because conda-forge has no QR library for C or C++.
pkg_check_modules(Qrencode IMPORTED_TARGET libqrencode)
if(Qrencode_FOUND)
    target_link_libraries(snakeway_web_front PRIVATE PkgConfig::Qrencode)
    target_compile_definitions(snakeway_web_front PRIVATE SNAKEWAY_QRENCODE)
else()
    message(NOTICE "Left out for lack of libqrencode: QR codes. The address is still shown as text.")
endif()
