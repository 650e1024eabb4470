# Links any Chipmunk2D 7.0: the target `chipmunk` if the build has one, or else an installed
# library, shared or static. -DCHIPMUNK_LIBRARY=FILE chooses one. chipmunk.h checks the version.
if(TARGET chipmunk)
  target_link_libraries(physics PRIVATE chipmunk)
  return()
endif()

# Debian's ships neither a pkg-config nor a CMake file.
find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)
target_include_directories(physics SYSTEM PRIVATE ${CHIPMUNK_INCLUDE_DIR})

# One that was built without NDEBUG, as Debian's is, prints a banner and warnings, and has no
# switch for them. Its static form can be copied with those calls pointed at chipmunk.c.
file(STRINGS ${CHIPMUNK_LIBRARY} banner REGEX "Initializing cpSpace" LIMIT_COUNT 1)
get_filename_component(folder ${CHIPMUNK_LIBRARY} DIRECTORY)
set(archive ${folder}/libchipmunk.a)
if(banner AND EXISTS ${archive} AND CMAKE_OBJCOPY)
  set(quiet_copy ${CMAKE_CURRENT_BINARY_DIR}/libchipmunk_quiet.a)
  add_custom_command(OUTPUT ${quiet_copy}
                     COMMAND ${CMAKE_OBJCOPY} --weaken-symbol cpMessage
                             --redefine-sym puts=quiet_puts --redefine-sym printf=quiet_printf
                             --redefine-sym __printf_chk=quiet_printf_chk
                             --redefine-sym stderr=quiet_stderr ${archive} ${quiet_copy}
                     DEPENDS ${archive} VERBATIM)
  target_sources(physics PRIVATE ${quiet_copy})
  target_compile_definitions(physics PRIVATE QUIET_CHIPMUNK)
  target_link_libraries(physics PRIVATE ${quiet_copy} m)
else()
  if(banner)
    message(WARNING "${CHIPMUNK_LIBRARY} is a debug build, and will print a banner on standard "
                    "output. Use a release build, or a static one with objcopy.")
  endif()
  target_link_libraries(physics PRIVATE ${CHIPMUNK_LIBRARY} m)
endif()
