twenty48_add_tests(cli LIBRARIES twenty48_app_common)
add_dependencies(cli_tests twenty48-cli)
