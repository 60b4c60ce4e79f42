# Pictures and sounds are made by the build, into share/snakeway beside bin/.

set(share ${PROJECT_BINARY_DIR}/share/snakeway)
file(MAKE_DIRECTORY ${share}/art ${share}/sounds)

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
file(GLOB drawings CONFIGURE_DEPENDS art/*.svg)
foreach(drawing ${drawings})
    get_filename_component(name ${drawing} NAME_WE)
    set(picture ${share}/art/${name}.png)
    add_custom_command(OUTPUT ${picture} DEPENDS ${drawing} VERBATIM
        COMMAND ${RSVG_CONVERT} --output ${picture} ${drawing})
    list(APPEND made ${picture})
endforeach()

file(GLOB score CONFIGURE_DEPENDS sounds/*.cpp)
if(CMAKE_CROSSCOMPILING)
    # The synthesiser runs here, not on the system that the game is built for.
    find_program(HOST_CXX c++ REQUIRED)
    set(synth ${CMAKE_CURRENT_BINARY_DIR}/snakeway-synth)
    add_custom_command(OUTPUT ${synth} DEPENDS ${score} VERBATIM
        COMMAND ${HOST_CXX} -std=c++20 -O1 -I${PROJECT_SOURCE_DIR} -o ${synth} ${score})
else()
    set(synth snakeway-synth)
    add_executable(${synth} ${score})
    target_include_directories(${synth} PRIVATE ${PROJECT_SOURCE_DIR})
    set_target_properties(${synth} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endif()
# The last file that it writes stands for them all.
set(sounds ${share}/sounds/music_match.wav)
add_custom_command(OUTPUT ${sounds} DEPENDS ${synth} VERBATIM COMMAND ${synth} ${share}/sounds)

add_custom_target(snakeway_assets ALL DEPENDS ${made} ${sounds})
