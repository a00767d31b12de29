# Configured on its own, this folder stands for the whole project without its programs.
if(NOT PROJECT_NAME STREQUAL "Twenty48")
    cmake_minimum_required(VERSION 3.22)
    project(Twenty48Engine LANGUAGES CXX)
    set(TWENTY48_BUILD_PROGRAMS OFF)
    add_subdirectory(.. twenty48)
    return()
endif()

# The rules are hot loops in every test and tool, so a debug build optimises them too.
add_compile_options($<$<CONFIG:Debug>:-O1>)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(twenty48_engine STATIC ${sources})
add_library(Twenty48::Engine ALIAS twenty48_engine)
set_target_properties(twenty48_engine PROPERTIES EXPORT_NAME Engine)
target_compile_features(twenty48_engine PUBLIC cxx_std_20)
target_include_directories(twenty48_engine PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/twenty48>)

add_subdirectory(formats)
add_subdirectory(coach)
if(layout STREQUAL "unix")
    include(install.cmake)
endif()
