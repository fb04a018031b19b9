cmake_minimum_required(VERSION 3.25)
project(regalia VERSION 0.1.0 LANGUAGES CXX)

option(REGALIA_WINDOW "Build the window, which needs SDL" ON)
option(REGALIA_TESTS "Build the tests and benchmarks" OFF)
option(REGALIA_SANITIZE "Run under AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(REGALIA_UNITY "Compile folders in batches: quicker to build, and the rules inline" ON)

include(cmake/Targets.cmake)
include(cmake/Libraries.cmake)

add_subdirectory(src)

if(REGALIA_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
