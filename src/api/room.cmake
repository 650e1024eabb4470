target_compile_definitions(api PRIVATE LAMPBLACK_VERSION="${PROJECT_VERSION}")

# liblampblack is this room and all beneath it. The program links the same code statically.
set(exports ${CMAKE_CURRENT_LIST_DIR}/exports.map)
add_library(shared SHARED $<TARGET_OBJECTS:api>)
target_link_libraries(shared PRIVATE world formats render)
# Our own symbols are hidden anyway. The version script also hides those of static libraries.
include(CheckLinkerFlag)
check_linker_flag(C "LINKER:--version-script=${exports}" HAS_VERSION_SCRIPT)
check_linker_flag(C "LINKER:--as-needed" HAS_AS_NEEDED)
target_link_options(shared PRIVATE
  "$<$<BOOL:${HAS_VERSION_SCRIPT}>:LINKER:--version-script=${exports}>"
  "$<$<BOOL:${HAS_AS_NEEDED}>:LINKER:--as-needed>")
target_include_directories(shared INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(shared PROPERTIES
  OUTPUT_NAME lampblack EXPORT_NAME lampblack LINK_DEPENDS ${exports} LINKER_LANGUAGE C
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
