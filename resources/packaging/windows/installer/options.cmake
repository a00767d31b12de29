# CPack reads this once for each kind of package.
if(CPACK_GENERATOR STREQUAL "NSIS")
    string(APPEND CPACK_PACKAGE_FILE_NAME -setup)
    # Our NSIS.template.in takes the place of CPack's, which installs for all users and needs an administrator.
    set(CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
    set(CPACK_TWENTY48_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}")
endif()
