# Libraries that more than one folder uses. All are system packages.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(FlatBuffers NAMES FlatBuffers flatbuffers Flatbuffers REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(Sodium REQUIRED IMPORTED_TARGET libsodium>=1.0.18)
pkg_check_modules(Utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

if(CMAKE_CROSSCOMPILING)
    find_program(FLATC flatc REQUIRED)
else()
    set(FLATC flatbuffers::flatc)
endif()

find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)
add_library(asio INTERFACE)
target_include_directories(asio SYSTEM INTERFACE ${ASIO_INCLUDE_DIR})
# With epoll, Asio registers every socket, and the kernel then tells it of each datagram in and out.
target_compile_definitions(asio INTERFACE ASIO_STANDALONE ASIO_NO_DEPRECATED ASIO_DISABLE_EPOLL)
target_link_libraries(asio INTERFACE Threads::Threads)

# snakeway_schemas(TARGET file.fbs ...): generates "schema/NAME_generated.h" for TARGET's own sources.
function(snakeway_schemas target)
    set(root ${CMAKE_CURRENT_BINARY_DIR}/generated)
    foreach(schema ${ARGN})
        get_filename_component(name ${schema} NAME_WE)
        set(header ${root}/schema/${name}_generated.h)
        add_custom_command(OUTPUT ${header} DEPENDS ${schema}
            COMMAND ${FLATC} --cpp --scoped-enums -o ${root}/schema ${schema}
            WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
        target_sources(${target} PRIVATE ${header})
    endforeach()
    target_include_directories(${target} SYSTEM PRIVATE ${root})
    target_link_libraries(${target} PRIVATE flatbuffers::flatbuffers)
endfunction()
