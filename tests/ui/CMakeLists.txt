twenty48_add_tests(ui WIDGETS
    SOURCES accessible_board_test.cpp board_painting_test.cpp board_view_test.cpp chart_test.cpp input_test.cpp
        keyboard_test.cpp look_test.cpp play_layout_test.cpp wheel_test.cpp
    LIBRARIES twenty48_ui
)
