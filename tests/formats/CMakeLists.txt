twenty48_add_tests(formats SOURCES
    dressed_board_test.cpp
    dresser.cpp
    encoding_test.cpp
    game_code_test.cpp
    imports_test.cpp
    large_input_test.cpp
    posted_board_test.cpp
    price_test.cpp
    record_test.cpp
    typed_board_test.cpp
)
