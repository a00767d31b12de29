cmake_minimum_required(VERSION 3.22)
project(Twenty48 VERSION 1.1.0 DESCRIPTION "The sliding tile game, with a coach" LANGUAGES CXX)

option(TWENTY48_BUILD_PROGRAMS "Build the game and the command line, which need Qt, and not just the libraries" ON)
option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(TWENTY48_WERROR "Treat compiler warnings as errors" OFF)
set(TWENTY48_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

# A project that includes this one makes these choices itself.
if(CMAKE_PROJECT_NAME MATCHES "^Twenty48(Engine)?$")
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    # Qt's headers take most of the compile time, and a unity build reads them once for many files.
    set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile several sources at once")
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 40)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

set(options -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough $<$<BOOL:${TWENTY48_WERROR}>:-Werror>)
if(WIN32)
    # GCC spills AVX registers as if the stack were aligned to 32 bytes, which on Windows it is not.
    list(APPEND options -Wa,-muse-unaligned-vector-move)
    # Windows 10's interface in UTF-16, without the macros that hide std::min and std::max.
    add_compile_definitions(_WIN32_WINNT=0x0A00 UNICODE _UNICODE NOMINMAX=1)
    # Every thread gets the 8 MB of stack that it has on Linux, and not 1 or 2.
    add_link_options(LINKER:--stack=8388608)
endif()
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${options}>")
if(TWENTY48_SANITIZE)
    add_compile_options(-fsanitize=${TWENTY48_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${TWENTY48_SANITIZE})
endif()

# On Windows the game installs as one folder, without the libraries for developers.
include(GNUInstallDirs)
if(TWENTY48_BUILD_PROGRAMS AND WIN32)
    set(layout windows)
    set(programs_dir .)
    set(weights_dir weights)
else()
    set(layout unix)
    set(programs_dir "${CMAKE_INSTALL_BINDIR}")
    set(weights_dir "${CMAKE_INSTALL_DATADIR}/twenty48/weights")
endif()

install(DIRECTORY resources/weights/ DESTINATION "${weights_dir}")

add_subdirectory(engine)
if(NOT TWENTY48_BUILD_PROGRAMS)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Sql)
if(UNIX)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
endif()
set(CMAKE_AUTOMOC ON)
# Or nothing in a target compiles until all that it links has been built.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_FOREACH TWENTY48_VERSION="${PROJECT_VERSION}")

# From here on the time is spent inside Qt, so optimising further only makes the build longer.
add_compile_options($<$<CONFIG:Release>:-O1>)

# Without a unity build, precompiled headers save the same time.
function(twenty48_precompile target module)
    if(NOT CMAKE_UNITY_BUILD)
        target_precompile_headers(${target} PRIVATE <Qt${module}/Qt${module}> <span> <variant> <stop_token>)
    endif()
endfunction()

get_filename_component(full_programs_dir "${programs_dir}" ABSOLUTE BASE_DIR "${CMAKE_INSTALL_PREFIX}")
get_filename_component(full_weights_dir "${weights_dir}" ABSOLUTE BASE_DIR "${CMAKE_INSTALL_PREFIX}")
# Copies the weights to where an installed tree has them, as seen from the programs that this folder builds.
file(RELATIVE_PATH weights_from_bin "${full_programs_dir}" "${full_weights_dir}")
function(twenty48_place_weights)
    get_filename_component(folder "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${weights_from_bin}" ABSOLUTE)
    file(MAKE_DIRECTORY "${folder}")
    file(GLOB files CONFIGURE_DEPENDS LIST_DIRECTORIES false "${PROJECT_SOURCE_DIR}/resources/weights/*")
    foreach(file IN LISTS files)
        configure_file("${file}" "${folder}" COPYONLY)
    endforeach()
endfunction()

add_subdirectory(resources)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources/packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
