regalia_library(regalia_core fmt::fmt nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus
                PkgConfig::xxhash Threads::Threads)
target_compile_definitions(regalia_core PRIVATE REGALIA_DATA="${PROJECT_SOURCE_DIR}/data")
target_compile_definitions(regalia_core PUBLIC REGALIA_VERSION="${PROJECT_VERSION}")
