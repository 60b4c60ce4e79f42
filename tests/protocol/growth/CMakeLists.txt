# Builds the replay reader against a copy of common/world that is edited as a later release would edit it.

set(copy ${CMAKE_CURRENT_BINARY_DIR}/edited)
set(headers entities field fields world)
foreach(header ${headers})
    file(READ ${PROJECT_SOURCE_DIR}/common/world/${header}.hpp ${header})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/common/world/${header}.hpp)
endforeach()

function(edit header pattern replacement)
    string(REGEX REPLACE "${pattern}" "${replacement}" edited "${${header}}")
    if(edited STREQUAL "${${header}}")
        message(FATAL_ERROR "common/world/${header}.hpp no longer matches '${pattern}'")
    endif()
    set(${header} "${edited}" PARENT_SCOPE)
endfunction()

# A new format, in which each enumeration ends where it did,
edit(field "kFormat = ([0-9]+)" "kFormat = \\1 + 1")
edit(fields "(LastValues<[A-Za-z]+>{[^}]*[ \n]([A-Za-z:]+))}" "\\1, \\2}")
# but for one, which has a new value.
edit(entities "(enum class Look [^}]*)}" "\\1 Comet }")
edit(fields "(LastValues<Look>{[^}]*) [A-Za-z:]+}" "\\1 Look::Comet}")
# A field, in the middle of its table.
edit(entities "(bool operator==.const Mover&)" "std::int32_t fuel = 0;\n\\1")
edit(fields "(Field<&Mover::cargo>)" "Field<&Mover::fuel>{.range = kSmall, .since = kFormat, .blank = 50}, \\1")
# A list, in front of others.
edit(world "(std::vector<Player> players;)" "std::vector<Item> mines;\n\\1")
edit(fields "(list.&World::players)" "list(&World::mines, kFormat);\n\\1")
# Other initialisers, and wider ranges.
edit(entities "Look look = Look::[A-Za-z]+" "Look look = Look::Comet")
edit(world "std::int32_t heat = 1" "std::int32_t heat = 0")
edit(entities "kFullBoost = " "kFullBoost = 2 * ")
edit(fields "kRate{[^,]*, [^,]*," "kRate{-(1 << 16), 1 << 20,")

foreach(header ${headers})
    file(CONFIGURE OUTPUT ${copy}/common/world/${header}.hpp CONTENT "${${header}}" @ONLY)
endforeach()

# No library of ours is linked, because each was compiled for the unedited World.
set(sources
    common/world/checksum.cpp common/world/steps.cpp protocol/codec/snapshot.cpp protocol/link/crypto.cpp
    protocol/replay/format.cpp protocol/replay/index.cpp protocol/replay/replay.cpp protocol/text/text.cpp)
list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/)
snakeway_tests(growth_tests LINK snakeway_harness PkgConfig::Sodium PkgConfig::Utf8proc fmt::fmt)
target_sources(growth_tests PRIVATE ${sources})
target_include_directories(growth_tests BEFORE PRIVATE ${copy})
snakeway_schemas(growth_tests ${PROJECT_SOURCE_DIR}/protocol/schema/replay.fbs)
