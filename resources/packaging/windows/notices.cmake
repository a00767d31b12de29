# What the licences of the libraries that ship ask to go with them.
set(built "${TWENTY48_WINDOWS_LIBRARIES}/licences")

function(install_notice name file)
    install(FILES "${file}" DESTINATION licences RENAME ${name}.txt)
endfunction()

install_notice(Qt "${built}/qt6-base")
install_notice(Qt-third-parties "${built}/qt6-base.third-parties")
install_notice(Qt-translations /usr/share/doc/qt6-translations-l10n/copyright)
install_notice(SDL "${built}/libsdl2")
install_notice(SQLite "${built}/sqlite3")
install_notice(nlohmann-json /usr/share/doc/nlohmann-json3-dev/copyright)
install_notice(GCC-runtime /usr/share/doc/gcc-mingw-w64-base/copyright)
install_notice(MinGW-w64 /usr/share/doc/mingw-w64-common/copyright)
install_notice(NSIS /usr/share/doc/nsis-common/copyright)
foreach(licence Apache-2.0 GPL-2 GPL-3 LGPL-3)
    install_notice(${licence} /usr/share/common-licenses/${licence})
endforeach()

# source_version(VARIABLE PACKAGE): of the source from which an installed package was built.
function(source_version variable package)
    execute_process(COMMAND dpkg-query --show [[--showformat=${source:Version}]] ${package}
        OUTPUT_VARIABLE version COMMAND_ERROR_IS_FATAL ANY)
    set(${variable} "${version}" PARENT_SCOPE)
endfunction()

file(STRINGS "${built}/qt6-base.version" qt_version)
file(STRINGS "${built}/libsdl2.version" sdl_version)
file(STRINGS "${built}/sqlite3.version" sqlite_version)
source_version(translations_version qt6-translations-l10n)
source_version(json_version nlohmann-json3-dev)
source_version(gcc_version gcc-mingw-w64-x86-64-posix-runtime)
source_version(mingw_version mingw-w64-common)
source_version(nsis_version nsis-common)
configure_file(notices.txt.in notices.txt @ONLY NEWLINE_STYLE CRLF)
install_notice(README "${CMAKE_CURRENT_BINARY_DIR}/notices.txt")
# Whoever rebuilds Qt to replace ours needs the options that it was built with.
install_notice(Qt-build-script build-libraries)
install_notice(Qt-build-toolchain mingw.cmake)
