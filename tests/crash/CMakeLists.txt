# A program of its own, since it comes between the system's file calls and all that it loads.
if(WIN32)
    twenty48_add_tests(crash SOURCES windows/disk.cpp LIBRARIES twenty48_storage Qt6::Sql)
else()
    twenty48_add_tests(crash SOURCES linux/disk.cpp linux/slow_disk_test.cpp LIBRARIES twenty48_storage Qt6::Sql)
    set_target_properties(crash_tests PROPERTIES ENABLE_EXPORTS ON UNITY_BUILD OFF)
endif()
set_tests_properties(crash/every_step PROPERTIES TIMEOUT 3000 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=3000000)
