# Windows looks for a program's libraries beside it, so they are copied there: in the build, and when installing.

# ship(FOLDER FILE...)
function(ship folder)
    file(COPY ${ARGN} DESTINATION "${PROJECT_BINARY_DIR}/bin/${folder}")
    lend_to_tests("${folder}" ${ARGN})
    install(FILES ${ARGN} DESTINATION "${folder}")
endfunction()

function(lend_to_tests folder)
    if(BUILD_TESTING)
        file(COPY ${ARGN} DESTINATION "${PROJECT_BINARY_DIR}/tests/bin/${folder}")
    endif()
endfunction()

set(libraries "${TWENTY48_WINDOWS_LIBRARIES}")
foreach(module Core Gui Sql Widgets)
    ship(. "${libraries}/bin/Qt6${module}.dll")
endforeach()
ship(. "${libraries}/bin/SDL2.dll")
ship(plugins/platforms "${libraries}/plugins/platforms/qwindows.dll")
ship(plugins/sqldrivers "${libraries}/plugins/sqldrivers/qsqlite.dll")
lend_to_tests(. "${libraries}/bin/Qt6Test.dll")
lend_to_tests(plugins/platforms "${libraries}/plugins/platforms/qoffscreen.dll")

foreach(name libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll)
    execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${name}
        OUTPUT_VARIABLE file OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    ship(. "${file}")
endforeach()

# Qt's own texts are the same on every system.
foreach(language IN LISTS languages)
    if(NOT language STREQUAL "en")
        ship(translations "${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR}/qtbase_${language}.qm")
    endif()
endforeach()

# CPack strips only what this project links, and libstdc++ alone has 20 MB of symbols.
install(CODE "set(strip [[${CMAKE_STRIP}]])")
install(CODE [[
    if(CMAKE_INSTALL_DO_STRIP)
        list(TRANSFORM CMAKE_INSTALL_MANIFEST_FILES PREPEND "$ENV{DESTDIR}" OUTPUT_VARIABLE dlls)
        list(FILTER dlls INCLUDE REGEX "[.]dll$")
        execute_process(COMMAND "${strip}" ${dlls} COMMAND_ERROR_IS_FATAL ANY)
    endif()
]])
