# Builds the library inside a CMake project, through FetchContent or add_subdirectory.
# It gives cardrules::cardrules, which is static unless BUILD_SHARED_LIBS is on.
cmake_minimum_required(VERSION 3.16...3.31)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
file(STRINGS "${root}/include/cardrules/cardrules.h" version REGEX "^#define CR_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(cardrules VERSION ${version} LANGUAGES C)

add_library(cardrules "${root}/lib/cardrules.c")
add_library(cardrules::cardrules ALIAS cardrules)
target_include_directories(cardrules PUBLIC "$<BUILD_INTERFACE:${root}/include>" PRIVATE "${root}/lib")
set_target_properties(
  cardrules
  PROPERTIES
    C_STANDARD 11
    C_STANDARD_REQUIRED ON
    C_VISIBILITY_PRESET hidden
    DEFINE_SYMBOL CR_BUILDING
    # A game's code is often a plug-in, so even the static library must fit into a shared one.
    POSITION_INDEPENDENT_CODE ON
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}
)

get_target_property(type cardrules TYPE)
if(type STREQUAL "STATIC_LIBRARY")
  target_compile_definitions(cardrules PUBLIC CR_STATIC)
elseif(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  target_link_options(cardrules PRIVATE "LINKER:--version-script=${root}/lib/api/cardrules.map")
endif()
