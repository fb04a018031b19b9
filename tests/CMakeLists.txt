include(GoogleTest)

# Makes one test program of the sources in `folder`, linked with the libraries given after it.
function(regalia_tests folder)
    string(REPLACE "/" "_" name "${folder}_tests")
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    if(NOT sources)
        return()
    endif()
    add_executable(${name} ${sources})
    target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}")
    target_compile_definitions(${name} PRIVATE REGALIA_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
    # The code under test is optimised; the tests themselves only need to compile quickly.
    target_compile_options(${name} PRIVATE -O0)
    target_link_libraries(${name} PRIVATE GTest::gmock GTest::gtest_main rapidcheck ${ARGN})
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST)
endfunction()

regalia_tests(core regalia_core)
regalia_tests(monarch/rules monarch_formats)
regalia_tests(monarch/formats monarch_formats)
regalia_tests(monarch/bots monarch_bots monarch_formats)
regalia_tests(cli regalia_commands)

if(REGALIA_WINDOW)
    regalia_tests(ui regalia_ui)
    regalia_tests(monarch/screens monarch_screens)
    regalia_tests(app regalia_app)
endif()
