# The game's toolchain: MinGW, what build-libraries made, Debian's own Qt tools, and Wine to run the results.
include("${CMAKE_CURRENT_LIST_DIR}/mingw.cmake")

if("$ENV{XDG_CACHE_HOME}" STREQUAL "")
    set(cache_home "$ENV{HOME}/.cache")
else()
    set(cache_home "$ENV{XDG_CACHE_HOME}")
endif()
set(TWENTY48_WINDOWS_LIBRARIES "${cache_home}/twenty48-windows/prefix" CACHE PATH "What build-libraries made")
list(PREPEND CMAKE_FIND_ROOT_PATH "${TWENTY48_WINDOWS_LIBRARIES}")

file(GLOB host_qt /usr/lib/*/cmake/Qt6HostInfo)
get_filename_component(host_packages "${host_qt}" DIRECTORY)
set(QT_HOST_PATH /usr CACHE PATH "The Qt whose tools run during the build")
set(QT_HOST_PATH_CMAKE_DIR "${host_packages}" CACHE PATH "Its CMake packages")

set(CMAKE_CROSSCOMPILING_EMULATOR "${CMAKE_CURRENT_LIST_DIR}/with-wine" "${CMAKE_BINARY_DIR}/wine" wine)
