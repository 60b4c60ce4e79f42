# client.wasm. It is a project of its own, because a CMake project has one compiler.

cmake_minimum_required(VERSION 3.22)
project(SnakewayWasm LANGUAGES CXX)
include(${ROOT}/cmake/Targets.cmake)

# fmt and FlatBuffers are the machine's own headers. Those of libsodium and utf8proc only declare.
include_directories(${ROOT})
include_directories(SYSTEM ${SCHEMAS})
add_compile_definitions(FMT_HEADER_ONLY FMT_STATIC_THOUSANDS_SEPARATOR=',' FLATBUFFERS_LOCALE_INDEPENDENT=0)
set_source_files_properties(${ROOT}/protocol/link/version.cpp PROPERTIES COMPILE_DEFINITIONS SNAKEWAY_VERSION="${VERSION}")

set(client ${ROOT}/client)
snakeway_library(common FOLDERS ${ROOT}/common)
snakeway_library(protocol FOLDERS ${ROOT}/protocol PUBLIC common)
snakeway_library(core FOLDERS ${client}/core PUBLIC protocol)
snakeway_library(scene FOLDERS ${client}/animation ${client}/audio ${client}/scene PUBLIC core)
snakeway_library(screens FOLDERS ${client}/input ${client}/ui ${client}/screens ${client}/app PUBLIC scene)

file(GLOB sources CONFIGURE_DEPENDS ${client}/text/*.cpp ${client}/web/*.cpp)
add_executable(client.wasm ${sources})
target_link_libraries(client.wasm PRIVATE screens)
set(exports start step onResize onKey onTextBox onPointer onWheel onPadPlug onPadButton onPadStick onFocusLost listControls)
list(TRANSFORM exports PREPEND LINKER:--export=)
# What is left undefined is the page's to supply. With the stack first, an overflow traps.
target_link_options(client.wasm PRIVATE -mexec-model=reactor ${exports}
    LINKER:--import-undefined,--strip-all,--compress-relocations,--stack-first,-z,stack-size=1048576)
