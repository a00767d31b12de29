twenty48_add_tests(window WIDGETS LIBRARIES twenty48_desktop Qt6::Sql)
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
target_compile_definitions(window_tests PRIVATE TWENTY48_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

# The monkey's 100,000 events are for the sanitizers to watch. Elsewhere a tenth keeps the tests quick.
if(TWENTY48_SANITIZE)
    set_tests_properties(window/monkey PROPERTIES TIMEOUT 4200
        ENVIRONMENT "TWENTY48_MONKEY_EVENTS=100000;QTEST_FUNCTION_TIMEOUT=4200000")
endif()
