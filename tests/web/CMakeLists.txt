# Programs that run the WebAssembly build's own libraries under Node.js, with the real files.
function(add_node_program name)
  add_executable(${name} EXCLUDE_FROM_ALL ${ARGN})
  target_include_directories(${name} PRIVATE ..)
  target_link_libraries(${name} PRIVATE app)
  target_link_options(${name} PRIVATE -sNODERAWFS -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME
                                      -sENVIRONMENT=node)
endfunction()

add_node_program(solutions solutions.c)
add_node_program(frame_cost ../bench/web/frame_cost.c ../bench/web/under_node/main.c)
