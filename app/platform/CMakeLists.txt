# Each header here has one source for each system. "generic" does what Qt and standard C++ alone can.
if(WIN32)
    set(system windows)
elseif(UNIX)
    set(system unix)
else()
    set(system generic)
endif()

add_library(twenty48_platform STATIC
    ${system}/file_system.cpp
    ${system}/folder_lock.cpp
    ${system}/paths.cpp
    ${system}/quit_signals.cpp
    ${system}/terminal.cpp
)
target_include_directories(twenty48_platform PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(twenty48_platform PUBLIC Qt6::Core)
set_target_properties(twenty48_platform PROPERTIES AUTOMOC OFF)

# Apart, so that the command line and storage load no more than Qt Core.
add_library(twenty48_platform_desktop STATIC desktop_watcher.h freedesktop/portal_settings.cpp ${system}/activation.cpp)
target_link_libraries(twenty48_platform_desktop PUBLIC twenty48_platform PRIVATE Qt6::Gui)

if(WIN32)
    target_sources(twenty48_platform PRIVATE generic/heap.cpp windows/interrupt.cpp windows/win32.cpp)
    target_link_libraries(twenty48_platform PRIVATE ole32 shell32 user32 uuid)
    target_sources(twenty48_platform_desktop PRIVATE
        windows/alarm.cpp windows/broadcasts.cpp windows/desktop_watcher.cpp windows/keyboard.cpp)
    target_link_libraries(twenty48_platform_desktop PRIVATE advapi32 user32)
    return()
endif()

target_sources(twenty48_platform PRIVATE generic/interrupt.cpp generic/watched_file.cpp ${system}/heap.cpp)

if(UNIX AND NOT APPLE AND TARGET Qt6::DBus)
    target_sources(twenty48_platform_desktop PRIVATE
        freedesktop/desktop_watcher.cpp freedesktop/session_bus.cpp freedesktop/touchpad.cpp)
    target_link_libraries(twenty48_platform_desktop PRIVATE Qt6::DBus)
else()
    target_sources(twenty48_platform_desktop PRIVATE generic/desktop_watcher.cpp)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_sources(twenty48_platform_desktop PRIVATE linux/alarm.cpp)
else()
    target_sources(twenty48_platform_desktop PRIVATE generic/alarm.cpp)
endif()

find_package(PkgConfig QUIET)
if(UNIX AND PKG_CONFIG_FOUND AND QT_FEATURE_xcb)
    pkg_check_modules(keymaps QUIET IMPORTED_TARGET xkbcommon xkbcommon-x11 wayland-client)
endif()
if(keymaps_FOUND)
    target_sources(twenty48_platform_desktop PRIVATE freedesktop/keyboard.cpp freedesktop/wayland_keymap.cpp)
    target_link_libraries(twenty48_platform_desktop PRIVATE PkgConfig::keymaps)
else()
    if(UNIX AND NOT APPLE)
        message(WARNING "Without xkbcommon-x11 and wayland-client, the game cannot ask for the keyboard's layout.")
    endif()
    target_sources(twenty48_platform_desktop PRIVATE generic/keyboard.cpp)
endif()
