# One libFuzzer program for each reader. scripts/fuzz builds and runs them.
function(add_fuzzer reader source)
  add_executable(fuzz_${reader} ${source})
  target_link_libraries(fuzz_${reader} PRIVATE formats world)
  target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
endfunction()

# The file's name picks the reader. Scenes and replays differ in their seeds.
function(add_load_fuzzer reader file_name)
  add_fuzzer(${reader} load.c)
  target_compile_definitions(fuzz_${reader} PRIVATE FILE_NAME="${file_name}")
endfunction()

add_load_fuzzer(scene fuzz.json)
add_load_fuzzer(replay fuzz.json)
add_load_fuzzer(nph fuzz.nph)
add_load_fuzzer(npsvg fuzz.npsvg)
add_load_fuzzer(npz fuzz.npz)
add_load_fuzzer(svg fuzz.svg)
add_fuzzer(png png.c)
add_fuzzer(progress progress.c)

find_package(ZLIB REQUIRED)
target_link_libraries(fuzz_png PRIVATE ZLIB::ZLIB)

# The search for a lamp's place reads no input, and tracing it would take most of each run.
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/formats/numpty/level_lamps.c TARGET_DIRECTORY formats
                            PROPERTIES COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)
