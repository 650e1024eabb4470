# Debian's Chipmunk2D prints a banner and warnings, and has no switch for them. The room links a
# copy of the static library in which each way of printing is renamed to one in quiet.c, so the
# program around it keeps its own output. Static linking also ties the library to the structs
# that its headers declare.
find_library(CHIPMUNK_ARCHIVE libchipmunk.a REQUIRED)
set(quiet_archive ${CMAKE_CURRENT_BINARY_DIR}/libchipmunk_quiet.a)
set(renames)
foreach(symbol stderr puts fputc printf fprintf vfprintf __printf_chk __fprintf_chk __vfprintf_chk)
  string(REPLACE "__" "" plain ${symbol})
  list(APPEND renames --redefine-sym ${symbol}=quiet_${plain})
endforeach()
add_custom_command(OUTPUT ${quiet_archive}
                   COMMAND ${CMAKE_OBJCOPY} ${renames} ${CHIPMUNK_ARCHIVE} ${quiet_archive}
                   DEPENDS ${CHIPMUNK_ARCHIVE} VERBATIM)
target_sources(physics PRIVATE ${quiet_archive})
target_link_libraries(physics PRIVATE ${quiet_archive} m)
target_link_options(physics INTERFACE LINKER:--undefined=quiet_puts
                                      LINKER:--exclude-libs,libchipmunk_quiet.a)
