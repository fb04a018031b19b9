regalia_library(monarch_rules regalia_core)

# GCC otherwise clears and copies sets of tiles with string instructions, which start slowly.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-mstringop-strategy=libcall has_stringop_strategy)
if(has_stringop_strategy)
    target_compile_options(monarch_rules PRIVATE $<$<CONFIG:Release>:-mstringop-strategy=libcall>)
endif()
