# A program of its own, since it comes between the system's file calls and all that it loads.
if(CMAKE_SYSTEM_NAME MATCHES "^(Linux|Windows)$")
    string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
    twenty48_add_tests(crash SOURCES ${system}/disk.cpp LIBRARIES twenty48_storage Qt6::Sql)
    if(NOT WIN32)
        set_target_properties(crash_tests PROPERTIES ENABLE_EXPORTS ON UNITY_BUILD OFF)
    endif()
    set_tests_properties(crash/every_step PROPERTIES TIMEOUT 3000 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=3000000)
endif()
