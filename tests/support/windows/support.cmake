set(here "${CMAKE_CURRENT_LIST_DIR}")
target_sources(twenty48_test_support PRIVATE
    "${here}/faults.cpp" "${here}/file_calls.cpp" "${here}/heap.cpp" "${here}/imports.cpp" "${here}/system.cpp")

# Qt's offscreen platform takes its fonts from one folder, and Wine's is empty. So it gets those that Linux tests with.
set(fonts_dir "")
if(CMAKE_CROSSCOMPILING)
    set(fonts_dir "${PROJECT_BINARY_DIR}/tests/fonts")
    file(MAKE_DIRECTORY "${fonts_dir}")
    file(GLOB_RECURSE fonts
        /usr/share/fonts/Inter-*.otf /usr/share/fonts/DejaVuSans*.ttf /usr/share/fonts/NotoSansCJK-Regular.ttc)
    foreach(font IN LISTS fonts)
        get_filename_component(name "${font}" NAME)
        file(CREATE_LINK "${font}" "${fonts_dir}/${name}" SYMBOLIC)
    endforeach()
endif()
target_compile_definitions(twenty48_test_support PRIVATE TWENTY48_TEST_FONTS="${fonts_dir}")
