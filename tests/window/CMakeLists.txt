twenty48_add_tests(window WIDGETS LIBRARIES twenty48_desktop Qt6::Sql)
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
target_compile_definitions(window_tests PRIVATE TWENTY48_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

# A long run of the monkey under the sanitizers needs more than the usual time.
if(TWENTY48_SANITIZE)
    set_tests_properties(window/monkey PROPERTIES TIMEOUT 4200
        ENVIRONMENT "QTEST_FUNCTION_TIMEOUT=4200000")
endif()
