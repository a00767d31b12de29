twenty48_add_tests(end_to_end WIDGETS
    SOURCES paths_test.cpp program_test.cpp real_input_test.cpp virtual_desktop.cpp ../cli/program.cpp
    LIBRARIES twenty48_storage twenty48_ui
)
add_dependencies(end_to_end_tests twenty48 twenty48-cli)
