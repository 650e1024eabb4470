# The typeface is built into the program, so that text looks the same wherever it runs.
foreach(weight Regular Medium SemiBold)
  string(TOLOWER ${weight} lower)
  string(TOUPPER ${weight} upper)
  find_file(INTER_${upper} NAMES Inter-${weight}.otf Inter-${weight}.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
            PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts
            PATH_SUFFIXES opentype/inter truetype/inter inter rsms-inter-fonts
            DOC "The Inter ${weight} font file (Debian: fonts-inter)")
  set(source ${CMAKE_CURRENT_BINARY_DIR}/inter_${lower}.c)
  if(${INTER_${upper}} IS_NEWER_THAN ${source})
    file(READ ${INTER_${upper}} bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
    file(WRITE ${source} "#include \"canvas/font_files.h\"\n"
               "static const unsigned char bytes[] = {${bytes}};\n"
               "const FontFile inter_${lower} = {bytes, sizeof bytes};\n")
  endif()
  target_sources(canvas PRIVATE ${source})
endforeach()

# A page has no fonts of the system to reach.
include(CMakeDependentOption)
cmake_dependent_option(LAMPBLACK_SYSTEM_FONTS
  "Let the system's fonts stand in for what Inter lacks (needs fontconfig and FriBidi)" ON
  "NOT EMSCRIPTEN" OFF)
if(LAMPBLACK_SYSTEM_FONTS)
  pkg_check_modules(SYSTEM_FONTS REQUIRED IMPORTED_TARGET GLOBAL fontconfig fribidi)
  target_link_libraries(canvas PRIVATE PkgConfig::SYSTEM_FONTS)
  set(left_out canvas/inter_only.c)
else()
  set(left_out canvas/system_fonts.c canvas/bidi.c)
endif()
set_source_files_properties(${left_out} PROPERTIES HEADER_FILE_ONLY ON)
