# Without these, CPack either fails obscurely or makes a package that depends on nothing.
find_program(SHLIBDEPS dpkg-shlibdeps)
find_program(FILE_TYPE file)
if(CPACK_GENERATOR STREQUAL "DEB" AND NOT (SHLIBDEPS AND FILE_TYPE))
  message(FATAL_ERROR "The package needs dpkg-dev and file. scripts/package installs them.")
endif()
