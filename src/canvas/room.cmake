# The typeface is built into the program, so that text looks the same wherever it runs.
foreach(weight Regular Medium SemiBold)
  string(TOLOWER ${weight} lower)
  string(TOUPPER ${weight} upper)
  find_file(INTER_${upper} NAMES Inter-${weight}.otf Inter-${weight}.ttf REQUIRED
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
