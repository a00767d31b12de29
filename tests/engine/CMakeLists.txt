twenty48_add_tests(engine SOURCES move_test.cpp)
