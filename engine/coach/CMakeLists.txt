find_package(Threads REQUIRED)

add_library(twenty48_coach STATIC
    autoplay.cpp
    bitboard.cpp
    board_search.cpp
    coach.cpp
    downgrade.cpp
    exact_solver.cpp
    explain.cpp
    heuristic.cpp
    large_array.cpp
    network.cpp
    network_search.cpp
    outlook_network.cpp
    review.cpp
    sealed_file.cpp
    simple_players.cpp
    summary.cpp
    training/checkpoint.cpp
    training/outlook_learner.cpp
    training/packing.cpp
    training/trainer.cpp
    verdict.cpp
    workers.cpp
)
add_library(Twenty48::Coach ALIAS twenty48_coach)
set_target_properties(twenty48_coach PROPERTIES EXPORT_NAME Coach)
target_link_libraries(twenty48_coach PUBLIC Twenty48::Engine PRIVATE Threads::Threads)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Fused multiply-adds round differently, and every machine should give the same advice.
    target_compile_options(twenty48_coach PRIVATE -ffp-contract=off)
endif()
