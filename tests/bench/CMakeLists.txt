enable_language(CXX)
set(CMAKE_CXX_STANDARD 17)
find_library(BOX2D_LIBRARY box2d REQUIRED)
find_library(GMP_LIBRARY gmp REQUIRED)
find_library(MPFR_LIBRARY mpfr REQUIRED)

# Each folder is one program: sight/ becomes bench_sight. Its C++ files wrap the peers.
add_custom_target(benchmarks)
file(GLOB mains CONFIGURE_DEPENDS */main.c)
foreach(main IN LISTS mains)
  get_filename_component(folder ${main} DIRECTORY)
  get_filename_component(name ${folder} NAME)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c ${folder}/*.cpp)
  add_executable(bench_${name} measure.c ${sources})
  target_link_libraries(bench_${name} PRIVATE support PkgConfig::SDL2 ${BOX2D_LIBRARY}
                                              ${MPFR_LIBRARY} ${GMP_LIBRARY})
  add_dependencies(benchmarks bench_${name})
  include(${folder}/bench.cmake OPTIONAL)
endforeach()
