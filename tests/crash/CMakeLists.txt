# A program of its own, since it replaces the C library's file calls for all that it loads.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    twenty48_add_tests(crash SOURCES disk.cpp disk_test.cpp every_step_test.cpp LIBRARIES twenty48_storage Qt6::Sql)
    set_target_properties(crash_tests PROPERTIES ENABLE_EXPORTS ON UNITY_BUILD OFF)
    set_tests_properties(crash/every_step PROPERTIES TIMEOUT 3000 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=3000000)
endif()
