twenty48_add_tests(formats SOURCES
    encoding_test.cpp
    game_code_test.cpp
    imports_test.cpp
    price_test.cpp
    record_test.cpp
    typed_board_test.cpp
)
