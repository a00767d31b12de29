if(WIN32)
    set(windows_only windows/open_files_test.cpp)
endif()
twenty48_add_tests(storage SOURCES played_folder.h ${windows_only} LIBRARIES twenty48_app_common twenty48_storage Qt6::Sql)
