# CPack reads this once for each format.

if(NOT CPACK_GENERATOR STREQUAL DEB)
    list(REMOVE_ITEM CPACK_COMPONENTS_ALL service)
    # All into one tree.
    list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build_folder)
    list(TRANSFORM CPACK_COMPONENTS_ALL REPLACE ".+" "${build_folder};Snakeway;\\0;/" OUTPUT_VARIABLE CPACK_INSTALL_CMAKE_PROJECTS)
    return()
endif()

list(REMOVE_ITEM CPACK_COMPONENTS_ALL portable web)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_GAME_PACKAGE_NAME snakeway)
set(CPACK_DEBIAN_GAME_PACKAGE_DEPENDS "fonts-noto-core, fonts-droid-fallback, libgl1")
set(CPACK_DEBIAN_GAME_PACKAGE_SUGGESTS snakeway-server)
# Beside the game, the server hands out the game's copy of the browser client.
set(CPACK_DEBIAN_GAME_PACKAGE_BREAKS "snakeway-server (<< ${CPACK_PACKAGE_VERSION}), snakeway-server (>> ${CPACK_PACKAGE_VERSION})")
set(CPACK_DEBIAN_GAME_DESCRIPTION "The game: four modes, bots, spectators and replays. It can host a match itself.")

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME snakeway-server)
set(CPACK_DEBIAN_SERVER_DESCRIPTION
    "The dedicated server with its systemd unit, and snakeway-cli, which lists\nservers, runs bots and reads replays. Neither needs a display.")
file(GLOB CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_LIST_DIR}/debian/*)
