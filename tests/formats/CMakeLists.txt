twenty48_add_tests(formats)
