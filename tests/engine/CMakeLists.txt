twenty48_add_tests(engine)
