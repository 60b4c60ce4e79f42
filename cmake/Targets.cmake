# How every target of the project is compiled.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 24)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Designated initialisers leave the other fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${SNAKEWAY_WERROR}>:-Werror>)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # False alarms: the first from unity builds, the others from inside std::variant when optimising.
    add_compile_options(-Wno-subobject-linkage -Wno-maybe-uninitialized -Wno-free-nonheap-object)
endif()

# Assertions are on wherever the tests are built. With them, g++ 12 gives a false alarm inside fmt 9.
if(SNAKEWAY_TESTS)
    add_compile_options(-UNDEBUG $<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overflow>)
endif()

if(SNAKEWAY_SANITIZE)
    add_compile_options(-fsanitize=${SNAKEWAY_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${SNAKEWAY_SANITIZE})
endif()

if(WIN32)
    set(SNAKEWAY_OTHER_SYSTEM posix)
    add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX NOGDI)
    add_compile_options(-Wa,-mbig-obj)
    link_libraries(iphlpapi mswsock winmm ws2_32)
else()
    set(SNAKEWAY_OTHER_SYSTEM windows)
endif()

# snakeway_library(NAME [FOLDERS ...] [WITHOUT file ...] [PUBLIC ...] [PRIVATE ...])
# Every .cpp below FOLDERS (default: this folder). Includes start at the repository's root. Of NAME_posix.cpp
# and NAME_windows.cpp, only this system's is built.
function(snakeway_library name)
    cmake_parse_arguments(ARG "" "" "FOLDERS;WITHOUT;PUBLIC;PRIVATE" ${ARGN})
    if(NOT ARG_FOLDERS)
        set(ARG_FOLDERS .)
    endif()
    list(TRANSFORM ARG_FOLDERS APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARG_FOLDERS})
    list(FILTER sources EXCLUDE REGEX "main\\.cpp$")
    list(FILTER sources EXCLUDE REGEX "_${SNAKEWAY_OTHER_SYSTEM}\\.cpp$")
    foreach(unwanted ${ARG_WITHOUT})
        list(FILTER sources EXCLUDE REGEX "/${unwanted}$")
    endforeach()
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
endfunction()

# snakeway_test_program(NAME file ... [LINK ...]): a program in test-bin/.
function(snakeway_test_program name)
    cmake_parse_arguments(ARG "" "" "LINK" ${ARGN})
    add_executable(${name} ${ARG_UNPARSED_ARGUMENTS})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PRIVATE ${ARG_LINK})
endfunction()

# snakeway_tests(NAME [LINK ...]): one GoogleTest program from every .cpp below this folder. Its tests
# are labelled with their folder, such as e2e/cli.
function(snakeway_tests name)
    cmake_parse_arguments(ARG "" "" "LINK" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    snakeway_test_program(${name} ${sources} LINK GTest::gtest_main ${ARG_LINK})
    # Assertions take long to optimise, and gain nothing by it.
    if(SNAKEWAY_SANITIZE)
        target_compile_options(${name} PRIVATE -O0)
    else()
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
    file(RELATIVE_PATH label ${PROJECT_SOURCE_DIR}/tests ${CMAKE_CURRENT_SOURCE_DIR})
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        PROPERTIES TIMEOUT 240 LABELS ${label})
endfunction()
