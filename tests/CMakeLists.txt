# Oracles and scene builders, shared by the tests and the benchmarks.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.c support/*.h)
add_library(support STATIC EXCLUDE_FROM_ALL ${support_sources})
set_target_properties(support PROPERTIES LINKER_LANGUAGE C)
target_include_directories(support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(support PUBLIC app api)
target_compile_definitions(support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                          BUILD_DIR="${PROJECT_BINARY_DIR}")

# The tests' shell commands find the program in PROGRAM_DIR. One that was built for another
# processor is reached through a script that starts the emulator.
set(program_dir ${PROJECT_BINARY_DIR})
if(CMAKE_CROSSCOMPILING_EMULATOR)
  set(program_dir ${PROJECT_BINARY_DIR}/emulated)
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/lampblack
       "#!/bin/sh\nexec ${emulator} '${PROJECT_BINARY_DIR}/lampblack' \"$@\"\n")
  file(COPY ${CMAKE_CURRENT_BINARY_DIR}/lampblack DESTINATION ${program_dir}
       FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endif()
target_compile_definitions(support PRIVATE PROGRAM_DIR="${program_dir}")

if(LAMPBLACK_BENCH)
  add_subdirectory(bench)
endif()
if(LAMPBLACK_FUZZ)
  add_subdirectory(fuzz)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
if(NOT LAMPBLACK_TESTS OR NOT CMOCKA_FOUND)
  message(STATUS "The tests will not be built")
  return()
endif()

# The trials play each puzzle some hundreds of times, so they run side by side, and first. Under the
# sanitizers or an emulator that would take hours, so every solution is played, and a sample of
# the rest.
function(add_puzzle_trials program)
  set(runs solutions)
  if(LAMPBLACK_SANITIZE OR CMAKE_CROSSCOMPILING_EMULATOR)
    list(APPEND runs variations_1_12 scribbles_1_12 clicks_7_48 others_1_48)
  else()
    list(APPEND runs variations scribbles)
    foreach(part RANGE 1 4)
      list(APPEND runs clicks_${part}_4 others_${part}_4)
    endforeach()
  endif()
  foreach(run IN LISTS runs)
    string(REPLACE "_" ";" arguments ${run})
    add_test(NAME ${program}_${run} COMMAND ${program} * ${arguments})
    set_tests_properties(${program}_${run} PROPERTIES COST 100)
  endforeach()
endfunction()

# tests/ink/test_outline.c becomes the program and the test "test_ink_outline". The other C
# files of its folder are helpers, linked into each test there.
file(GLOB test_sources CONFIGURE_DEPENDS test_*.c */test_*.c)
if(NOT LAMPBLACK_WINDOW)
  list(FILTER test_sources EXCLUDE REGEX "/desktop/[^/]*$")
endif()
if(NOT LAMPBLACK_SYSTEM_FONTS)
  list(FILTER test_sources EXCLUDE REGEX "/test_fonts\\.c$")
endif()
foreach(source IN LISTS test_sources)
  file(RELATIVE_PATH name ${CMAKE_CURRENT_SOURCE_DIR} ${source})
  string(REGEX REPLACE "^(.+)/test_" "test_\\1_" name ${name})
  string(REGEX REPLACE "\\.c$" "" name ${name})
  get_filename_component(folder ${source} DIRECTORY)
  get_filename_component(helpers ${folder} NAME)
  set(helpers helpers_${helpers})
  if(NOT TARGET ${helpers})
    file(GLOB helper_sources CONFIGURE_DEPENDS ${folder}/*.c)
    list(FILTER helper_sources EXCLUDE REGEX "/test_[^/]*$")
    add_library(${helpers} STATIC support/check.h ${helper_sources})
    set_target_properties(${helpers} PROPERTIES LINKER_LANGUAGE C)
    target_link_libraries(${helpers} PUBLIC support PkgConfig::CMOCKA)
  endif()
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${helpers})
  if(name STREQUAL "test_puzzles_shipped")
    add_puzzle_trials(${name})
  else()
    add_test(NAME ${name} COMMAND ${name})
  endif()
  if(name MATCHES "^test_desktop_")
    target_link_libraries(${name} PRIVATE desktop PkgConfig::SDL2)
  endif()
  if(name MATCHES "^test_(app_|cli_|desktop_|docs)")
    add_dependencies(${name} lampblack)
  endif()
endforeach()

# A sanitized library cannot be linked into a user's plain program. The test opens the window too.
if(LAMPBLACK_WINDOW AND NOT LAMPBLACK_SANITIZE AND NOT LAMPBLACK_FUZZ)
  add_test(NAME test_install
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/install.sh ${PROJECT_BINARY_DIR})
endif()
