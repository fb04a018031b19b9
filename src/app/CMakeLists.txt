regalia_library(regalia_app monarch_screens bounty_adventure_screens)

add_executable(regalia main.cpp)
target_link_libraries(regalia PRIVATE regalia_app CLI11::CLI11)
