twenty48_add_tests(cli
    SOURCES
        coach_commands_test.cpp
        endgame_command_test.cpp
        files_test.cpp
        game_options_test.cpp
        play_test.cpp
        program.cpp
        show_test.cpp
        slide_test.cpp
        usage_test.cpp
    LIBRARIES twenty48_app_common
)
add_dependencies(cli_tests twenty48-cli)
