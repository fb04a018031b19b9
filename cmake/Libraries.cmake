# The libraries and fonts that Regalia uses. scripts/packages.sh names their Debian packages.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

if(REGALIA_WINDOW)
    pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_image>=2.6 SDL2_ttf>=2.20)

    set(font_folders /usr/share/fonts /usr/local/share/fonts)
    find_file(REGALIA_TEXT_FONT LinLibertine_R.otf REQUIRED
              PATHS ${font_folders} PATH_SUFFIXES opentype/linux-libertine)
    find_file(REGALIA_BOLD_FONT LinBiolinum_RB.otf REQUIRED
              PATHS ${font_folders} PATH_SUFFIXES opentype/linux-libertine)
    find_file(REGALIA_HEADING_FONT LinLibertine_RB.otf REQUIRED
              PATHS ${font_folders} PATH_SUFFIXES opentype/linux-libertine)
    find_file(REGALIA_TITLE_FONT Blankenburg_UNZ1A.ttf REQUIRED
              PATHS ${font_folders} PATH_SUFFIXES truetype/blankenburg)
endif()

if(REGALIA_TESTS)
    find_package(GTest REQUIRED)
    find_package(rapidcheck REQUIRED)
    find_package(benchmark REQUIRED)
endif()
