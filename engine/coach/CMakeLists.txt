find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB training_sources CONFIGURE_DEPENDS training/*.cpp)
list(REMOVE_ITEM sources ${training_sources})

add_library(twenty48_coach STATIC ${sources})
add_library(Twenty48::Coach ALIAS twenty48_coach)
set_target_properties(twenty48_coach PROPERTIES EXPORT_NAME Coach)
target_link_libraries(twenty48_coach PUBLIC Twenty48::Engine PRIVATE Threads::Threads)

# The system's headers define macros that would reach the files after it.
set_source_files_properties(support/machine.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# What makes the coach's weights and tables. Playing does not need it.
add_library(twenty48_coach_training STATIC EXCLUDE_FROM_ALL ${training_sources})
target_link_libraries(twenty48_coach_training PUBLIC Twenty48::Coach PRIVATE Threads::Threads)

# Fused multiply-adds round differently, and every machine should give the same advice.
target_compile_options(twenty48_coach PRIVATE -ffp-contract=off)
target_compile_options(twenty48_coach_training PRIVATE -ffp-contract=off)
