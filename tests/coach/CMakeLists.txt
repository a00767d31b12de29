twenty48_add_tests(coach
    SOURCES
        advice_test.cpp
        autoplay_test.cpp
        bitboard_test.cpp
        block_test.cpp
        deeper_advice_test.cpp
        endgame_tables_test.cpp
        endgame_test.cpp
        exact_cache_test.cpp
        exact_routes_test.cpp
        exact_test.cpp
        explain_test.cpp
        fixtures.cpp
        flaw_test.cpp
        pupil_test.cpp
        puzzle_test.cpp
        report_test.cpp
        review_test.cpp
        same_math_test.cpp
        signature_test.cpp
        table_grader_test.cpp
        threads_test.cpp
        training_test.cpp
        weights_test.cpp
        ../benchmarks/coach/people.cpp
        ../benchmarks/coach/planted_habits.cpp
    LIBRARIES Twenty48::Coach
)

add_subdirectory(../benchmarks/coach benchmarks)
