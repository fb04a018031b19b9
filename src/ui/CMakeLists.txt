regalia_library(regalia_ui regalia_core PkgConfig::sdl)
target_compile_definitions(regalia_ui PRIVATE
    REGALIA_TEXT_FONT="${REGALIA_TEXT_FONT}"
    REGALIA_BOLD_FONT="${REGALIA_BOLD_FONT}"
    REGALIA_HEADING_FONT="${REGALIA_HEADING_FONT}"
    REGALIA_TITLE_FONT="${REGALIA_TITLE_FONT}")
