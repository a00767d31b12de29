find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
twenty48_place_weights()

# A generator expression cannot take the comma in a list of sanitizers.
string(LENGTH "${TWENTY48_SANITIZE}" sanitized)
add_library(twenty48_test_support STATIC support/games.cpp support/suite.cpp)
if(WIN32)
    include(support/windows/support.cmake)
else()
    target_sources(twenty48_test_support PRIVATE support/unix/faults.cpp support/unix/heap.cpp support/unix/system.cpp)
endif()
target_link_libraries(twenty48_test_support PUBLIC Twenty48::Engine Qt6::Test)
target_compile_definitions(twenty48_test_support PUBLIC
    TWENTY48_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    TWENTY48_SANITIZED=$<BOOL:${sanitized}>
    TWENTY48_BIN_DIR="${PROJECT_BINARY_DIR}/bin")

add_custom_target(test_programs)

# One program for a folder of tests, and one CTest entry for each NAME_test.cpp in it. See support/suite.h.
# SOURCES are those from outside the folder.
function(twenty48_add_tests suite)
    cmake_parse_arguments(ARG "WIDGETS" "" "SOURCES;LIBRARIES" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    list(APPEND sources ${ARG_SOURCES})
    add_executable(${suite}_tests ${sources} "${PROJECT_SOURCE_DIR}/tests/support/main.cpp")
    target_link_libraries(${suite}_tests PRIVATE twenty48_test_support ${ARG_LIBRARIES})
    add_dependencies(test_programs ${suite}_tests)
    if(ARG_WIDGETS)
        target_link_libraries(${suite}_tests PRIVATE Qt6::Widgets)
    endif()
    foreach(source IN LISTS sources)
        if(source MATCHES "([^/]*)_test\\.cpp$")
            add_test(NAME ${suite}/${CMAKE_MATCH_1} COMMAND ${suite}_tests ${CMAKE_MATCH_1})
        endif()
    endforeach()
endfunction()

add_subdirectory(engine)
add_subdirectory(formats)
add_subdirectory(coach)
add_subdirectory(platform)
add_subdirectory(cli)
add_subdirectory(storage)
add_subdirectory(crash)
add_subdirectory(sameness)
add_subdirectory(play)
add_subdirectory(sound)
add_subdirectory(ui)
add_subdirectory(window)
add_subdirectory(end_to_end)
add_subdirectory(layers)
add_subdirectory(benchmarks EXCLUDE_FROM_ALL)

option(TWENTY48_FUZZ "Build the libFuzzer targets; see the fuzz preset" OFF)
if(TWENTY48_FUZZ)
    add_subdirectory(fuzz)
endif()
