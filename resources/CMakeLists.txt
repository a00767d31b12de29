find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

# The icon, the lessons and the translations are compiled into the window's program.
add_library(twenty48_resources STATIC)
target_link_libraries(twenty48_resources PRIVATE Qt6::Core)
qt_add_resources(twenty48_resources icons PREFIX / FILES icons/twenty48-48.png icons/twenty48-128.png)
qt_add_resources(twenty48_resources lessons PREFIX / FILES lessons/lessons.json)

# English has a file for its plurals alone. translations/update collects new texts.
set(languages en de es fr ja zh_CN zh_TW)
set(languages ${languages} PARENT_SCOPE)
set(catalogues "")
foreach(language IN LISTS languages)
    set(source "${CMAKE_CURRENT_SOURCE_DIR}/translations/twenty48_${language}.ts")
    set(catalogue "${CMAKE_CURRENT_BINARY_DIR}/twenty48_${language}.qm")
    add_custom_command(OUTPUT "${catalogue}" DEPENDS "${source}" VERBATIM
        COMMAND Qt6::lrelease -silent "${source}" -qm "${catalogue}")
    list(APPEND catalogues "${catalogue}")
endforeach()
qt_add_resources(twenty48_resources translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${catalogues})
