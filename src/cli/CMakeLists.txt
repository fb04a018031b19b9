regalia_library(regalia_commands monarch_formats monarch_bots bounty_formats bounty_bots
                CLI11::CLI11)

add_executable(regalia-cli main.cpp)
target_link_libraries(regalia-cli PRIVATE regalia_commands)
