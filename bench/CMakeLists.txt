add_executable(regalia-bench yardstick.cpp monarch.cpp bounty.cpp)
target_include_directories(regalia-bench PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(regalia-bench PRIVATE monarch_formats bounty_formats benchmark::benchmark_main)

if(REGALIA_WINDOW)
    target_sources(regalia-bench PRIVATE window.cpp)
    target_link_libraries(regalia-bench PRIVATE regalia_app)
endif()
