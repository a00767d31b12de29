twenty48_add_tests(formats SOURCES
    awkward_outfits.cpp
    dressed_board_test.cpp
    dresser.cpp
    dressing.cpp
    encoding_test.cpp
    game_code_test.cpp
    imports_test.cpp
    large_input_test.cpp
    posted_board_test.cpp
    posting.cpp
    price_test.cpp
    record_test.cpp
    terminal_outfits.cpp
    typed_board_test.cpp
    written_outfits.cpp
)
