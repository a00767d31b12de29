twenty48_add_tests(sameness SOURCES bytes_test.cpp LIBRARIES twenty48_storage Twenty48::Coach Qt6::Sql)
