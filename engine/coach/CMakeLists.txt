find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(twenty48_coach STATIC ${sources})
add_library(Twenty48::Coach ALIAS twenty48_coach)
set_target_properties(twenty48_coach PROPERTIES EXPORT_NAME Coach)
target_link_libraries(twenty48_coach PUBLIC Twenty48::Engine PRIVATE Threads::Threads)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
    # Fused multiply-adds round differently, and every machine should give the same advice.
    target_compile_options(twenty48_coach PRIVATE -ffp-contract=off)
endif()
