if(WIN32)
    set(system_sources windows/input_script.cpp windows/launches_test.cpp windows/virtual_desktop.cpp)
    if(TWENTY48_WINDOWS_LIBRARIES)
        list(APPEND system_sources windows/installer_test.cpp)
    endif()
else()
    set(system_sources x11/paths_test.cpp x11/virtual_desktop.cpp)
endif()
twenty48_add_tests(end_to_end WIDGETS
    SOURCES ../cli/program.cpp ${system_sources}
    LIBRARIES twenty48_storage twenty48_ui Qt6::Sql
)
add_dependencies(end_to_end_tests twenty48 twenty48-cli)
if(WIN32)
    # They share one desktop, and its keyboard.
    set_tests_properties(end_to_end/launches end_to_end/program end_to_end/real_input PROPERTIES RESOURCE_LOCK desktop)
endif()
if(TWENTY48_WINDOWS_LIBRARIES)
    target_compile_definitions(end_to_end_tests PRIVATE
        TWENTY48_INSTALLER="${PROJECT_BINARY_DIR}/Twenty48-${PROJECT_VERSION}-windows-x64-setup.exe")
    add_test(NAME end_to_end/packages COMMAND "${CMAKE_CPACK_COMMAND}" --config "${PROJECT_BINARY_DIR}/CPackConfig.cmake")
    set_tests_properties(end_to_end/packages PROPERTIES FIXTURES_SETUP packages)
    set_tests_properties(end_to_end/installer PROPERTIES FIXTURES_REQUIRED packages RESOURCE_LOCK desktop)
endif()
