# What "cmake --install" and "cpack -G DEB" lay down. Every path inside is relative, so the
# installed tree works wherever it is put.
include(CMakePackageConfigHelpers)

# scripts/play builds only the program, and installing after it needs the library too.
add_dependencies(lampblack shared)

install(TARGETS lampblack)
install(DIRECTORY assets/scenes assets/puzzles DESTINATION share/lampblack)
# What "lampblack share" needs, if scripts/web has made it. It has its own notices inside.
install(FILES build-web/site/index.html OPTIONAL DESTINATION share/lampblack/web)
install(FILES assets/desktop/lampblack.desktop DESTINATION share/applications)
install(FILES assets/desktop/lampblack.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES assets/desktop/lampblack.xml DESTINATION share/mime/packages)
install(FILES docs/lampblack.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC PATTERN lampblack.6 EXCLUDE)

# These two are built into the program and the library, so their notices go along.
set(notices ${CMAKE_INSTALL_DOCDIR}/notices)
install(FILES /usr/share/doc/libchipmunk-dev/copyright OPTIONAL DESTINATION ${notices}
        RENAME libchipmunk-dev)
get_filename_component(inter_folder ${INTER_REGULAR} DIRECTORY)
find_file(INTER_LICENSE NAMES copyright LICENSE.txt LICENSE OFL.txt NO_DEFAULT_PATH
          NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/share/doc/fonts-inter /usr/share/licenses/rsms-inter-fonts
                /usr/share/licenses/inter-font ${inter_folder} ${inter_folder}/..
          DOC "The licence of the Inter typeface, without which it may not be passed on")
if(INTER_LICENSE)
  install(FILES ${INTER_LICENSE} DESTINATION ${notices} RENAME fonts-inter)
else()
  install(CODE "message(FATAL_ERROR \"Inter's licence must go along: set INTER_LICENSE.\")")
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/lampblack)
install(TARGETS shared EXPORT lampblack)
install(DIRECTORY include/lampblack TYPE INCLUDE)
install(EXPORT lampblack NAMESPACE lampblack:: FILE lampblack-config.cmake
        DESTINATION ${package_folder})
write_basic_package_version_file(lampblack-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/lampblack-config-version.cmake DESTINATION ${package_folder})

file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(src/api/lampblack.pc.in lampblack.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/lampblack.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Lampblack maintainers" CACHE STRING "The package's Maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "line-drawing physics toy in which light is part of the game")
set(CPACK_PACKAGE_DESCRIPTION
    "Draw with the mouse: each stroke falls and casts a moving shadow. Includes\n\
the puzzles, a command-line renderer, and the C library with its header.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Debian keeps the section "games" for programs in /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS numptyphysics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
file(WRITE ${PROJECT_BINARY_DIR}/triggers "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/while-packing.cmake)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/before-packing.cmake)
include(CPack)
