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

add_executable(snakeway-synth sounds/effects.cpp sounds/main.cpp sounds/music.cpp sounds/synth.cpp)
target_include_directories(snakeway-synth PRIVATE ${PROJECT_SOURCE_DIR}/client)
set_target_properties(snakeway-synth PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
# The last file that it writes stands for them all.
set(sounds ${share}/sounds/music_match.wav)
add_custom_command(OUTPUT ${sounds} DEPENDS snakeway-synth VERBATIM COMMAND snakeway-synth ${share}/sounds)

add_custom_target(snakeway_assets ALL DEPENDS ${made} ${sounds})
