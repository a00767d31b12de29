if(WIN32)
    twenty48_add_tests(platform WIDGETS SOURCES windows/desktop_test.cpp LIBRARIES twenty48_platform_desktop)
elseif(UNIX AND NOT APPLE AND TARGET Qt6::DBus)
    twenty48_add_tests(platform WIDGETS
        SOURCES freedesktop/activation_test.cpp freedesktop/desktop_watcher_test.cpp freedesktop/mock_desktop.cpp
        LIBRARIES twenty48_platform_desktop Qt6::DBus
    )
endif()
