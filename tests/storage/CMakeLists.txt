if(WIN32)
    set(windows_only windows/open_files_test.cpp)
endif()
twenty48_add_tests(storage
    SOURCES faults_test.cpp formats_test.cpp library_test.cpp losses_test.cpp merge_test.cpp played_folder.h
        refused_writes_test.cpp ${windows_only}
    LIBRARIES twenty48_app_common twenty48_storage Qt6::Sql
)
