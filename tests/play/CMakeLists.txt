twenty48_add_tests(play
    SOURCES clock_test.cpp coach_test.cpp feats_test.cpp help_test.cpp importer_test.cpp neighbour_data_test.cpp
        puzzle_dealer_test.cpp renewal_test.cpp session_test.cpp solve_test.cpp variation_notes_test.cpp
        warning_test.cpp
    LIBRARIES twenty48_play Qt6::Sql
)
