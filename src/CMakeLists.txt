find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(FILE_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL jansson libpng expat libzip)
pkg_check_modules(FREETYPE REQUIRED IMPORTED_TARGET GLOBAL freetype2)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)
find_package(GIF REQUIRED)
# Debian's Chipmunk2D ships neither a pkg-config nor a CMake file.
find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h REQUIRED)

# One folder, one static library. ON names the rooms that it builds on; WITH names its outside
# libraries, which stay private to it. tests/test_rooms.c holds the #include lines to this.
function(add_room name)
  cmake_parse_arguments(ROOM "" "" "ON;WITH" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c ${name}/*.h)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE C)
  target_link_libraries(${name} PUBLIC ${ROOM_ON} PRIVATE ${ROOM_WITH})
  include(${CMAKE_CURRENT_SOURCE_DIR}/${name}/room.cmake OPTIONAL)
endfunction()

add_room(base)
add_room(ink ON base)
add_room(optics ON base)
add_room(scene ON base)
add_room(physics ON scene ink)
add_room(world ON physics optics)
add_room(formats ON scene WITH PkgConfig::FILE_LIBRARIES GIF::GIF)
add_room(canvas ON base WITH PkgConfig::FREETYPE)
add_room(lighting ON world canvas)
add_room(render ON lighting)
add_room(api ON world formats render)
add_room(ui ON world render)
add_room(app ON formats ui)
add_room(cli ON api)
add_room(desktop ON app cli WITH PkgConfig::SDL2)

target_include_directories(base PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(base PUBLIC m Threads::Threads)
target_include_directories(physics SYSTEM PRIVATE ${CHIPMUNK_INCLUDE_DIR})
target_include_directories(api PUBLIC ${PROJECT_SOURCE_DIR}/include)

add_executable(lampblack desktop/main.c)
target_link_libraries(lampblack PRIVATE desktop)
set_target_properties(lampblack PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The program looks for its scenes relative to itself, here as when it is installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/share/lampblack SYMBOLIC)
