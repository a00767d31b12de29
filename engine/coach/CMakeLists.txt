find_package(Threads REQUIRED)

add_library(twenty48_coach STATIC
    autoplay.cpp
    bitboard.cpp
    coach.cpp
    endgame/block_endgames.cpp
    endgame/cache_folder.cpp
    endgame/endgame.cpp
    endgame/endgame_file.cpp
    endgame/endgame_solver.cpp
    endgame/endgame_table.cpp
    endgame/exact_backward.cpp
    endgame/exact_cache.cpp
    endgame/exact_direct.cpp
    endgame/exact_file.cpp
    endgame/exact_game.cpp
    endgame/exact_keys.cpp
    endgame/exact_layers.cpp
    endgame/exact_packing.cpp
    endgame/exact_solver.cpp
    endgame/exact_table.cpp
    endgame/exact_tiles.cpp
    endgame/gap_search.cpp
    endgame/layer_set.cpp
    endgame/sorted_keys.cpp
    endgame_attempt.cpp
    endgame_plan.cpp
    endgame_tables.cpp
    evaluation/data_files.cpp
    evaluation/downgrade.cpp
    evaluation/heuristic.cpp
    evaluation/network.cpp
    evaluation/network_view.cpp
    evaluation/outlook_evaluator.cpp
    evaluation/outlook_network.cpp
    evaluation/prices.cpp
    formation.cpp
    new_tiles.cpp
    review/explain.cpp
    review/outlook.cpp
    review/report.cpp
    review/review.cpp
    review/summary.cpp
    review/verdict.cpp
    search/block_player.cpp
    search/board_search.cpp
    search/network_search.cpp
    search/survival.cpp
    search/table_search.cpp
    support/large_array.cpp
    support/parallel_for.cpp
    support/sealed_file.cpp
    table_grader.cpp
    teaching/afterstate.cpp
    teaching/anchor.cpp
    teaching/chance.cpp
    teaching/chance_model.cpp
    teaching/comparison.cpp
    teaching/flaw.cpp
    teaching/habit.cpp
    teaching/habit_costs.cpp
    teaching/progress.cpp
    teaching/story.cpp
    teaching/pupil.cpp
    teaching/trial.cpp
    teaching/puzzle.cpp
    teaching/puzzle_choice.cpp
    teaching/puzzle_difficulty.cpp
    teaching/puzzle_generator.cpp
    teaching/puzzle_schedule.cpp
    teaching/puzzle_trial.cpp
    training/checkpoint.cpp
    training/formations.cpp
    training/handover.cpp
    training/outlook_learner.cpp
    training/packing.cpp
    training/simple_players.cpp
    training/table_builder.cpp
    training/table_packing.cpp
    training/trainer.cpp
)
add_library(Twenty48::Coach ALIAS twenty48_coach)
set_target_properties(twenty48_coach PROPERTIES EXPORT_NAME Coach)
target_link_libraries(twenty48_coach PUBLIC Twenty48::Engine PRIVATE Threads::Threads)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
    # Fused multiply-adds round differently, and every machine should give the same advice.
    target_compile_options(twenty48_coach PRIVATE -ffp-contract=off)
endif()
