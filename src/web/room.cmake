# Any compiler can check this room, but only Emscripten makes anything of it: see scripts/web.
if(NOT EMSCRIPTEN)
  return()
endif()

# Its files are named one by one, because nothing in C calls them.
set(assets ${PROJECT_SOURCE_DIR}/assets)
file(GLOB embedded CONFIGURE_DEPENDS ${assets}/scenes/* ${assets}/puzzles/*)
add_executable(core $<TARGET_OBJECTS:web>)
target_link_libraries(core PRIVATE app PkgConfig::ZLIB)
set_target_properties(core PROPERTIES LINKER_LANGUAGE C LINK_DEPENDS "${embedded}")
target_link_options(core PRIVATE --no-entry -sMODULARIZE -sEXPORT_NAME=createCore -sENVIRONMENT=web
  -sALLOW_MEMORY_GROWTH -sFORCE_FILESYSTEM -sDYNAMIC_EXECUTION=0 -sEXPORTED_FUNCTIONS=_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString
  "SHELL:--embed-file '${assets}/scenes@/lampblack/scenes'"
  "SHELL:--embed-file '${assets}/puzzles@/lampblack/puzzles'")
