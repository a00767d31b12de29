# Configured on its own, this folder stands for the whole project without its programs.
if(NOT PROJECT_NAME STREQUAL "Twenty48")
    cmake_minimum_required(VERSION 3.22)
    project(Twenty48Engine LANGUAGES CXX)
    set(TWENTY48_BUILD_PROGRAMS OFF)
    add_subdirectory(.. twenty48)
    return()
endif()

# The rules are hot loops in every test and tool, so a debug build optimises them too.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
    add_compile_options($<$<CONFIG:Debug>:-O1>)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(twenty48_engine STATIC ${sources})
add_library(Twenty48::Engine ALIAS twenty48_engine)
set_target_properties(twenty48_engine PROPERTIES EXPORT_NAME Engine)
target_compile_features(twenty48_engine PUBLIC cxx_std_20)
target_include_directories(twenty48_engine PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/twenty48>)

# Before version 20, libc++ has std::stop_token and std::jthread only on request. The public headers use the first.
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    include(CheckCXXSourceCompiles)
    check_cxx_source_compiles("#include <stop_token>\nint main() { std::stop_token token; }" TWENTY48_HAS_STOP_TOKEN)
    if(NOT TWENTY48_HAS_STOP_TOKEN)
        target_compile_options(twenty48_engine PUBLIC -fexperimental-library)
        target_link_options(twenty48_engine PUBLIC -fexperimental-library)
    endif()
endif()

add_subdirectory(formats)
add_subdirectory(coach)
if(layout STREQUAL "unix")
    include(install.cmake)
endif()
