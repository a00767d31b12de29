set(release_date 2026-12-31)
set(TWENTY48_CONTACT "Twenty48 project <unset@twenty48.invalid>" CACHE STRING "The package's maintainer: NAME <ADDRESS>")

# The desktop
configure_file(${app_id}.metainfo.xml.in ${app_id}.metainfo.xml @ONLY)
install(FILES ${app_id}.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${app_id}.metainfo.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES ${app_id}.mime.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages" RENAME ${app_id}.xml)
set(icons_dir "${CMAKE_INSTALL_DATADIR}/icons/hicolor")
install(FILES ../../icons/twenty48.svg DESTINATION "${icons_dir}/scalable/apps" RENAME ${app_id}.svg)
foreach(side 48 128 256)
    install(FILES ../../icons/twenty48-${side}.png DESTINATION "${icons_dir}/${side}x${side}/apps" RENAME ${app_id}.png)
endforeach()

# Manual pages and the change log, compressed as Debian wants them
find_program(TWENTY48_GZIP gzip REQUIRED)
file(READ game-options.roff game_options)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS game-options.roff)
function(install_compressed name destination)
    configure_file(${name}.in ${name} @ONLY)
    set(plain "${CMAKE_CURRENT_BINARY_DIR}/${name}")
    execute_process(COMMAND "${TWENTY48_GZIP}" -9nc "${plain}" OUTPUT_FILE "${plain}.gz" COMMAND_ERROR_IS_FATAL ANY)
    install(FILES "${plain}.gz" DESTINATION "${destination}")
endfunction()
install_compressed(twenty48.6 "${CMAKE_INSTALL_MANDIR}/man6")
install_compressed(twenty48-cli.6 "${CMAKE_INSTALL_MANDIR}/man6")
install_compressed(changelog "${CMAKE_INSTALL_DATADIR}/doc/twenty48")

# The Debian package
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME twenty48)
set(CPACK_PACKAGE_CONTACT "${TWENTY48_CONTACT}")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "2048 sliding tile game with a coach")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Slide and merge tiles on boards from 2x2 to 8x8. Every game is kept, with
unlimited undo and replays. A coach that works offline gives hints and shows
where a game was lost.

The package also holds a command-line tool, and the engine as a C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# Debian keeps the section "games" for programs in /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads plugins at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, libsdl2-2.0-0, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk")
include(CPack)
