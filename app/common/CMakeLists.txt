add_library(twenty48_app_common STATIC failure.cpp files.cpp game_options.cpp locations.cpp usage.cpp)
target_link_libraries(twenty48_app_common PUBLIC Twenty48::Engine Qt6::Core)
set_target_properties(twenty48_app_common PROPERTIES AUTOMOC OFF)

# The build tree holds the weights where an installed tree does, as seen from the programs.
file(RELATIVE_PATH weights_from_bin "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/twenty48/weights")
target_compile_definitions(twenty48_app_common PRIVATE TWENTY48_WEIGHTS_FROM_BIN="${weights_from_bin}")

get_filename_component(built_weights_dir "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${weights_from_bin}" ABSOLUTE)
file(MAKE_DIRECTORY "${built_weights_dir}")
file(GLOB weights_files CONFIGURE_DEPENDS LIST_DIRECTORIES false "${PROJECT_SOURCE_DIR}/resources/weights/*")
foreach(file IN LISTS weights_files)
    configure_file("${file}" "${built_weights_dir}" COPYONLY)
endforeach()
