twenty48_add_tests(sameness LIBRARIES twenty48_storage Twenty48::Coach Qt6::Sql)
