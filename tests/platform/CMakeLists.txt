if(UNIX AND TARGET Qt6::DBus)
    twenty48_add_tests(platform WIDGETS
        SOURCES activation_test.cpp desktop_watcher_test.cpp mock_desktop.cpp
        LIBRARIES twenty48_platform_desktop Qt6::DBus
    )
endif()
