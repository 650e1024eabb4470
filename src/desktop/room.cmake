# Without xcb-present, frames under X11 follow a timer at the screen's rate.
pkg_check_modules(XCB_PRESENT IMPORTED_TARGET GLOBAL xcb xcb-present)
if(XCB_PRESENT_FOUND)
  target_link_libraries(desktop PRIVATE PkgConfig::XCB_PRESENT)
  set_source_files_properties(desktop/no_vblank.c PROPERTIES HEADER_FILE_ONLY ON)
else()
  set_source_files_properties(desktop/vblank.c PROPERTIES HEADER_FILE_ONLY ON)
endif()
