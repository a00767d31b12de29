include(CMakePackageConfigHelpers)

# The headers that the manual and its example bot name, and all that those include.
set(public_headers
    board.h
    direction.h
    game.h
    input_error.h
    move.h
    random.h
    record.h
    rules.h
    score.h
    setup.h
    tile.h
    transition.h
    turn.h
    coach/coach.h
    coach/core/advice.h
    coach/review.h
    coach/review/grade.h
    formats/formats.h
)
foreach(header IN LISTS public_headers)
    get_filename_component(folder "engine/${header}" DIRECTORY)
    install(FILES ${header} DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/twenty48/${folder}")
endforeach()

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Twenty48")
install(TARGETS twenty48_engine twenty48_coach EXPORT Twenty48Targets)
install(EXPORT Twenty48Targets NAMESPACE Twenty48:: DESTINATION "${package_dir}")
configure_package_config_file(Twenty48Config.cmake.in Twenty48Config.cmake
    INSTALL_DESTINATION "${package_dir}" PATH_VARS weights_dir)
write_basic_package_version_file(Twenty48ConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/Twenty48Config.cmake" "${CMAKE_CURRENT_BINARY_DIR}/Twenty48ConfigVersion.cmake"
    DESTINATION "${package_dir}")
