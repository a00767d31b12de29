twenty48_add_tests(storage
    SOURCES faults_test.cpp formats_test.cpp library_test.cpp losses_test.cpp merge_test.cpp
    LIBRARIES twenty48_storage Qt6::Sql
)
