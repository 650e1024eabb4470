# A project of its own, as a user of the installed library would write it.
cmake_minimum_required(VERSION 3.18)
project(shadow C)
find_package(lampblack 1.0 REQUIRED)
add_executable(shadow shadow.c)
target_link_libraries(shadow PRIVATE lampblack::lampblack)
