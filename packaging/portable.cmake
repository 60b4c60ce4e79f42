# Adds what an archive needs in order to run where nothing was installed: libraries, fonts and their
# notices. cmake/Packaging.cmake sets the variables.

cmake_policy(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/notices.cmake)

if(system STREQUAL Windows)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
    set(library_folder bin)
    set(left_to_the_system "^api-ms-"
        "^(advapi32|bcrypt|crypt32|dnsapi|dwrite|gdi32|iphlpapi|kernel32|msvcrt|mswsock|ntdll|ole32|opengl32)\\.dll"
        "^(rpcrt4|shell32|ucrtbase|user32|usp10|winmm|ws2_32)\\.dll")
else()
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM linux+elf)
    set(library_folder lib/snakeway)
    # Every desktop has these, and they must match its own drivers and settings.
    set(left_to_the_system "^ld-linux" "^lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+|z)\\.so"
        "^lib(GL|OpenGL|X|xcb|udev|asound)" "^lib(fontconfig|freetype|fribidi|harfbuzz)\\.so")
endif()
set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND ${objdump})
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} DIRECTORIES ${dll_folders}
    PRE_EXCLUDE_REGEXES ${left_to_the_system} RESOLVED_DEPENDENCIES_VAR libraries)

# A stick's file system has no links, so each library is a plain file under the name that is asked for.
foreach(library ${libraries})
    cmake_path(GET library FILENAME name)
    file(REAL_PATH ${library} library)
    file(INSTALL ${library} DESTINATION ${CMAKE_INSTALL_PREFIX}/${library_folder} RENAME ${name})
    if(system STREQUAL Windows AND name MATCHES "^lib(gcc|stdc|winpthread)")
        # Most of their size is debugging information.
        string(REGEX REPLACE "objdump" "strip" strip ${objdump})
        execute_process(COMMAND ${strip} $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/${library_folder}/${name})
    endif()
endforeach()

# Other scripts come from the system's own fonts.
set(fonts)
if(font_folder)
    foreach(name NotoSans-Regular.ttf NotoSans-Bold.ttf DroidSansFallbackFull.ttf)
        file(GLOB_RECURSE found ${font_folder}/${name})
        if(NOT found)
            message(FATAL_ERROR "${name} is not below ${font_folder}. Install it, or set SNAKEWAY_FONT_FOLDER.")
        endif()
        list(GET found 0 font)
        file(REAL_PATH ${font} font)
        file(INSTALL ${font} DESTINATION ${CMAKE_INSTALL_PREFIX}/share/snakeway/fonts)
        list(APPEND fonts ${font})
    endforeach()
endif()

install_notices_of(share/doc/snakeway/notices "${prefixes}" ${libraries} ${fonts})
