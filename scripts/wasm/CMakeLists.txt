# The outside libraries, compiled to WebAssembly from the source packages in SOURCES and installed
# as a system would have them, so that the project's own CMake finds them as it always does.
#
# Each is a plain list of files. Their own build files spend minutes probing the compiler, and
# Chipmunk's adds -ffast-math, which would change how scenes play.
cmake_minimum_required(VERSION 3.18)
project(lampblack_libraries LANGUAGES C)

set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG -w -msimd128 -ffp-contract=off")
set(generated ${PROJECT_BINARY_DIR}/include)
include_directories(${generated} ${SOURCES}/zlib)
install(DIRECTORY ${generated}/ TYPE INCLUDE)

# library(NAME FOLDER PC name FILES glob... [EXCEPT regex] HEADERS file... [DEFINE macro...])
function(library name folder)
  cmake_parse_arguments(ITS "" "PC;EXCEPT" "FILES;HEADERS;DEFINE;NEEDS" ${ARGN})
  list(TRANSFORM ITS_FILES PREPEND ${SOURCES}/${folder}/)
  list(TRANSFORM ITS_HEADERS PREPEND ${SOURCES}/${folder}/)
  file(GLOB files ${ITS_FILES})
  if(ITS_EXCEPT)
    list(FILTER files EXCLUDE REGEX "/(${ITS_EXCEPT})[^/]*$")
  endif()
  add_library(${name} STATIC ${files})
  target_compile_definitions(${name} PRIVATE ${ITS_DEFINE})
  target_include_directories(${name} PRIVATE ${SOURCES}/${folder} ${SOURCES}/${folder}/include)
  install(TARGETS ${name})
  install(FILES ${ITS_HEADERS} TYPE INCLUDE)
  if(ITS_PC)
    file(WRITE ${PROJECT_BINARY_DIR}/${ITS_PC}.pc "Name: ${ITS_PC}\nDescription:\nVersion: 0\n"
         "Requires: ${ITS_NEEDS}\nCflags: -I${CMAKE_INSTALL_PREFIX}/include\n"
         "Libs: -L${CMAKE_INSTALL_PREFIX}/lib -l${name}\n")
    install(FILES ${PROJECT_BINARY_DIR}/${ITS_PC}.pc DESTINATION lib/pkgconfig)
  endif()
endfunction()

library(z zlib PC zlib FILES *.c EXCEPT gz HEADERS zlib.h zconf.h)
library(utf8proc utf8proc PC libutf8proc FILES utf8proc.c HEADERS utf8proc.h)
library(gif giflib FILES egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c
        HEADERS gif_lib.h)

library(chipmunk chipmunk FILES src/*.c EXCEPT cpHastySpace)
target_compile_options(chipmunk PRIVATE -O3)
install(DIRECTORY ${SOURCES}/chipmunk/include/chipmunk TYPE INCLUDE)

configure_file(${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt ${generated}/pnglibconf.h COPYONLY)
library(png libpng1.6 PC libpng NEEDS zlib FILES png*.c EXCEPT pngtest HEADERS png.h pngconf.h)

file(CONFIGURE OUTPUT ${generated}/expat_config.h CONTENT "")
library(expat expat/expat/lib PC expat FILES xmlparse.c xmlrole.c xmltok.c
        HEADERS expat.h expat_external.h
        DEFINE BYTEORDER=1234 XML_NS XML_DTD XML_GE=1 XML_CONTEXT_BYTES=1024 XML_DEV_URANDOM)

set(json_inline inline)
set(json_have_long_long 1)
set(json_have_localeconv 0)
set(json_have_atomic_builtins 0)
set(json_have_sync_builtins 0)
configure_file(${SOURCES}/jansson/src/jansson_config.h.in ${generated}/jansson_config.h @ONLY)
file(CONFIGURE OUTPUT ${generated}/jansson_private_config.h CONTENT "")
library(jansson jansson/src PC jansson FILES *.c HEADERS jansson.h
        DEFINE HAVE_STDINT_H HAVE_UNISTD_H HAVE_FCNTL_H HAVE_OPEN HAVE_CLOSE HAVE_READ USE_URANDOM)

# Only what Inter needs: OpenType outlines, drawn smooth.
file(CONFIGURE OUTPUT ${generated}/freetype_modules.h CONTENT [[
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
library(freetype freetype PC freetype2 NEEDS zlib HEADERS include/ft2build.h
        FILES src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftinit.c
              src/base/ftmm.c src/base/ftsystem.c src/cff/cff.c src/gzip/ftgzip.c src/psaux/psaux.c
              src/pshinter/pshinter.c src/psnames/psnames.c src/sfnt/sfnt.c src/smooth/smooth.c
        DEFINE FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB
               "FT_CONFIG_MODULES_H=<freetype_modules.h>")
install(DIRECTORY ${SOURCES}/freetype/include/freetype TYPE INCLUDE)

# libzip's own CMake file writes its headers and its table of messages, so it is used, with the
# answers to most of its questions given: they are slow, and Emscripten gets the sizes wrong.
foreach(feature ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_MBEDTLS ENABLE_OPENSSL ENABLE_WINDOWS_CRYPTO
        ENABLE_BZIP2 ENABLE_LZMA ENABLE_ZSTD BUILD_TOOLS BUILD_REGRESS BUILD_EXAMPLES BUILD_DOC
        BUILD_SHARED_LIBS HAVE__CLOSE HAVE__DUP HAVE__FDOPEN HAVE__FILENO HAVE__SETMODE
        HAVE__SNPRINTF HAVE__STRDUP HAVE__STRICMP HAVE__STRTOI64 HAVE__STRTOUI64 HAVE__UMASK
        HAVE__UNLINK HAVE_ARC4RANDOM HAVE_CLONEFILE HAVE_EXPLICIT_BZERO HAVE_EXPLICIT_MEMSET
        HAVE_GETPROGNAME HAVE_SETMODE HAVE_STRICMP HAVE_FTS_H HAVE_FTS_OPEN)
  set(${feature} OFF CACHE BOOL "")
endforeach()
foreach(feature HAVE_FILENO HAVE_FSEEKO HAVE_FTELLO HAVE_LOCALTIME_R HAVE_MKSTEMP HAVE_SNPRINTF
        HAVE_STRCASECMP HAVE_STRDUP HAVE_STRTOLL HAVE_STRTOULL)
  set(${feature} ON CACHE BOOL "")
endforeach()
foreach(type_and_size INT8_T_LIBZIP=1 UINT8_T_LIBZIP=1 INT16_T_LIBZIP=2 UINT16_T_LIBZIP=2
        INT32_T_LIBZIP=4 UINT32_T_LIBZIP=4 INT64_T_LIBZIP=8 UINT64_T_LIBZIP=8 SHORT_LIBZIP=2
        INT_LIBZIP=4 LONG_LIBZIP=4 LONG_LONG_LIBZIP=8 SIZEOF_OFF_T=8 SIZEOF_SIZE_T=4)
  string(REGEX MATCH "(.*)=(.*)" matched ${type_and_size})
  set(HAVE_${CMAKE_MATCH_1} ON)
  set(${CMAKE_MATCH_1} ${CMAKE_MATCH_2})
endforeach()
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(ZLIB_INCLUDE_DIR ${SOURCES}/zlib CACHE PATH "")
set(ZLIB_LIBRARY ${PROJECT_BINARY_DIR}/libz.a CACHE FILEPATH "")
add_subdirectory(${SOURCES}/libzip libzip)
