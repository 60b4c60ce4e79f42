# Tests and a benchmark in real browsers, driven from Node.

file(GLOB sources CONFIGURE_DEPENDS *.ts)
foreach(name browser_test bench)
    set(script ${PROJECT_BINARY_DIR}/test-bin/${name}.mjs)
    add_custom_command(OUTPUT ${script} DEPENDS ${sources} VERBATIM
        COMMAND ${PROJECT_SOURCE_DIR}/node_modules/.bin/esbuild ${CMAKE_CURRENT_SOURCE_DIR}/${name}.ts --bundle
            --platform=node --format=esm --packages=external --log-level=warning --outfile=${script})
    list(APPEND scripts ${script})
endforeach()
add_custom_target(browser_tests ALL DEPENDS ${scripts})

foreach(browser chromium firefox)
    add_test(NAME Browser.${browser} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run ${PROJECT_BINARY_DIR} browser_test ${browser})
    # A browser that draws in software takes a whole machine.
    set_tests_properties(Browser.${browser} PROPERTIES LABELS e2e/browser TIMEOUT 400 RUN_SERIAL ON SKIP_RETURN_CODE 77)
endforeach()
