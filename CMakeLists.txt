cmake_minimum_required(VERSION 3.18)
project(lampblack VERSION 1.1.0 LANGUAGES C
        DESCRIPTION "A line-drawing physics toy in which light is part of the game")

option(LAMPBLACK_WINDOW "Build the desktop window (needs SDL2), and not only the commands" ON)
option(LAMPBLACK_TESTS "Build the tests, if cmocka is installed" ON)
option(LAMPBLACK_BENCH "Build the benchmarks (needs SDL2, Box2D and CGAL)" OFF)
option(LAMPBLACK_FUZZ "Build the libFuzzer targets (needs clang)" OFF)
option(LAMPBLACK_STRICT "Make warnings errors" OFF)
option(LAMPBLACK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
include(GNUInstallDirs)

if(EMSCRIPTEN) # see scripts/web
  # Every browser that has SIMD has the other two as well.
  add_compile_options(-msimd128 -mnontrapping-fptoint -msign-ext)
  add_link_options(-O2)
else()
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

add_compile_definitions(_XOPEN_SOURCE=700)
# Each flag is used if the compiler has it.
#   -Werror=switch     a switch that misses one of an enum's values never compiles
#   -ffp-contract=off  fused multiply-adds stay explicit, so a formula rounds alike everywhere
include(CheckCCompilerFlag)
foreach(flag -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
             -Werror=switch -ffp-contract=off -fno-math-errno)
  string(MAKE_C_IDENTIFIER "HAS${flag}" supported)
  check_c_compiler_flag(${flag} ${supported})
  if(${supported} AND flag MATCHES "prototypes$")
    add_compile_options($<$<COMPILE_LANGUAGE:C>:${flag}>)
  elseif(${supported})
    add_compile_options(${flag})
  endif()
endforeach()
if(LAMPBLACK_STRICT)
  add_compile_options(-Werror)
endif()
if(LAMPBLACK_SANITIZE OR LAMPBLACK_FUZZ)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -g)
  add_link_options(-fsanitize=address,undefined,float-cast-overflow)
endif()
if(LAMPBLACK_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

add_subdirectory(src)
if(EMSCRIPTEN)
  add_subdirectory(tests/web)
  return()
endif()
include(scripts/install.cmake)
enable_testing()
add_subdirectory(tests)
