find_path(BEAST_INCLUDE_DIR boost/beast.hpp REQUIRED)
add_library(beast INTERFACE)
target_include_directories(beast SYSTEM INTERFACE ${BEAST_INCLUDE_DIR})
target_compile_definitions(beast INTERFACE BOOST_ASIO_DISABLE_BOOST_DATE_TIME BOOST_ALLOW_DEPRECATED_HEADERS)

snakeway_library(snakeway_web_front PUBLIC snakeway_system PRIVATE beast fmt::fmt Threads::Threads)
