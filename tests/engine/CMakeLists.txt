twenty48_add_tests(engine SOURCES game_test.cpp history_test.cpp move_test.cpp random_test.cpp variations_test.cpp)
