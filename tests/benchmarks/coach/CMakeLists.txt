file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(coach_bench ${sources})
if(WIN32)
    target_sources(coach_bench PRIVATE windows/usage.cpp)
    set_source_files_properties(windows/usage.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    target_sources(coach_bench PRIVATE unix/usage.cpp)
endif()
target_link_libraries(coach_bench PRIVATE Twenty48::Coach)
target_include_directories(coach_bench PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(coach_bench PRIVATE
    TWENTY48_WEIGHTS_DIR="${PROJECT_SOURCE_DIR}/resources/weights"
    TWENTY48_BENCH_CACHE_DIR="${CMAKE_CURRENT_BINARY_DIR}/cache"
)
set_target_properties(coach_bench PROPERTIES AUTOMOC OFF)
