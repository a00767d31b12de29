twenty48_add_tests(window WIDGETS
    SOURCES
        analysis_test.cpp
        analysis_ways_test.cpp
        coaching_test.cpp
        daily_test.cpp
        desktop_test.cpp
        endgames_test.cpp
        exchange_test.cpp
        keeping_test.cpp
        lesson_book_test.cpp
        lessons_test.cpp
        memory_test.cpp
        moments_test.cpp
        monkey_test.cpp
        pages_test.cpp
        player.cpp
        playing_test.cpp
        puzzles_test.cpp
        report_test.cpp
        sharing_test.cpp
        sounds_test.cpp
        translations_test.cpp
    LIBRARIES twenty48_desktop Qt6::Sql
)
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
target_compile_definitions(window_tests PRIVATE TWENTY48_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

# The monkey's 100,000 events are for the sanitizers to watch. Elsewhere a tenth keeps the tests quick.
if(TWENTY48_SANITIZE)
    set_tests_properties(window/monkey PROPERTIES TIMEOUT 4200
        ENVIRONMENT "TWENTY48_MONKEY_EVENTS=100000;QTEST_FUNCTION_TIMEOUT=4200000")
endif()
