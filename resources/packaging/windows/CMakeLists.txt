# describe(PROGRAM DESCRIPTION): its icon, version information and manifest.
function(describe program description)
    set(script "${CMAKE_CURRENT_BINARY_DIR}/${program}.rc")
    set(manifest "${CMAKE_CURRENT_SOURCE_DIR}/program.manifest")
    configure_file(program.rc.in "${script}" @ONLY)
    target_sources(${program} PRIVATE "${script}")
    set_source_files_properties("${script}" TARGET_DIRECTORY ${program} PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
endfunction()

set(icon "${PROJECT_SOURCE_DIR}/resources/icons/twenty48.ico")
# The shell shows a description as the program's name.
describe(twenty48 "Twenty48")
describe(twenty48-cli "Twenty48 command line")

# With any other Qt, windeployqt brings the libraries, and their notices differ.
if(NOT TWENTY48_WINDOWS_LIBRARIES)
    return()
endif()
include(libraries.cmake)
include(notices.cmake)

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_PACKAGE_FILE_NAME "Twenty48-${PROJECT_VERSION}-windows-x64")
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_SOURCE_DIR}/installer/options.cmake")
set(CPACK_STRIP_FILES ON)
set(CPACK_TWENTY48_ICON "${icon}")
include(CPack)
