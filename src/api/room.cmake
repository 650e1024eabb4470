target_compile_definitions(api PRIVATE LAMPBLACK_VERSION="${PROJECT_VERSION}")
