# A C++ project that builds the library from CHECKOUT, or else finds the version WANTED installed.
cmake_minimum_required(VERSION 3.16)
project(user CXX)

set(LIBRARY cardrules::cardrules CACHE STRING "The target to link")
if(CHECKOUT)
  add_subdirectory("${CHECKOUT}/bindings/cmake" cardrules)
else()
  find_package(cardrules ${WANTED} REQUIRED)
  # Two parts of one project may each ask.
  find_package(cardrules REQUIRED)
endif()

set_source_files_properties(version.c PROPERTIES LANGUAGE CXX)
add_executable(version version.c)
target_link_libraries(version PRIVATE ${LIBRARY})
