twenty48_add_tests(ui WIDGETS LIBRARIES twenty48_ui)
