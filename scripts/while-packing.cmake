# Debian wants a changelog, and both that and the manual page compressed.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/lampblack/changelog
     "lampblack (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * Lampblack ${CPACK_PACKAGE_VERSION}. Its history is in its repository's commits.\n\n"
     " -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
execute_process(COMMAND gzip -9n ${share}/doc/lampblack/changelog ${share}/man/man6/lampblack.6
                COMMAND_ERROR_IS_FATAL ANY)
