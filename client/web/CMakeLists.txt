# The browser client, made into share/snakeway/web beside bin/. See docs/browser.md.

# Never built. It gives clang-tidy and editors the commands for these files.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(snakeway_web_sources OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(snakeway_web_sources PRIVATE snakeway_protocol PkgConfig::Utf8proc)

if(NOT SNAKEWAY_WEB)
    return()
endif()

find_program(NODE node REQUIRED)
find_program(CWEBP cwebp REQUIRED)
find_program(LAME lame REQUIRED)
set(share ${PROJECT_BINARY_DIR}/share/snakeway)
set(web ${share}/web)
file(MAKE_DIRECTORY ${web})

# It needs the protocol's generated headers.
include(ExternalProject)
set(wasm ${CMAKE_CURRENT_BINARY_DIR}/wasm/bin/client.wasm)
ExternalProject_Add(snakeway_wasm
    SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/wasm BINARY_DIR wasm DEPENDS snakeway_protocol
    CMAKE_ARGS --toolchain=${PROJECT_SOURCE_DIR}/cmake/wasm32-wasi.cmake --log-level=WARNING
        -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_UNITY_BUILD=ON -DSNAKEWAY_WERROR=${SNAKEWAY_WERROR}
        -DROOT=${PROJECT_SOURCE_DIR} -DSCHEMAS=${PROJECT_BINARY_DIR}/protocol/generated -DVERSION=${PROJECT_VERSION}
    BUILD_COMMAND ${CMAKE_COMMAND} --build . --parallel 2 BUILD_ALWAYS ON BUILD_BYPRODUCTS ${wasm} INSTALL_COMMAND "")

# pack(OUTPUT STEP INPUT [DEPENDENCY ...]): runs that step of pack.js.
function(pack output step input)
    set(script ${CMAKE_CURRENT_SOURCE_DIR}/pack.js)
    add_custom_command(OUTPUT ${web}/${output} DEPENDS ${script} ${ARGN} VERBATIM
        COMMAND ${NODE} ${script} ${step} ${input} ${web}/${output})
    target_sources(snakeway_web PRIVATE ${web}/${output})
endfunction()

add_custom_target(snakeway_web ALL)
add_dependencies(snakeway_web snakeway_wasm snakeway_assets)
set(page ${CMAKE_CURRENT_SOURCE_DIR}/page)
file(GLOB scripts CONFIGURE_DEPENDS page/*.ts)
file(GLOB drawings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/art/*.svg)
set(sounds ${share}/sounds/music_match.wav)

pack(index.html copy ${page}/index.html ${page}/index.html)
pack(page.css copy ${page}/page.css ${page}/page.css)
pack(icon.svg copy ${PROJECT_SOURCE_DIR}/assets/art/icon.svg ${PROJECT_SOURCE_DIR}/assets/art/icon.svg)
pack(page.js.gz script ${page}/main.ts ${scripts} ${PROJECT_SOURCE_DIR}/package-lock.json)
pack(client.wasm.gz copy ${wasm} ${wasm})
pack(art.json.gz art ${share}/art ${drawings})
pack(effects.json.gz effects ${share}/sounds ${sounds})
pack(music_menu.mp3 music ${share}/sounds/music_menu.wav ${sounds})
pack(music_match.mp3 music ${share}/sounds/music_match.wav ${sounds})
