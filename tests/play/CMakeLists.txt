twenty48_add_tests(play LIBRARIES twenty48_play Qt6::Sql)
