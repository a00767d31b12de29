twenty48_add_tests(storage SOURCES faults_test.cpp library_test.cpp LIBRARIES twenty48_storage)
