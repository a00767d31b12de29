add_library(twenty48_play STATIC
    advisor.cpp
    background_solve.cpp
    card_choice.cpp
    endgame_notes.cpp
    endgame_solve.cpp
    feat_watch.cpp
    help_rule.cpp
    history_csv.cpp
    importer.cpp
    neighbour_data.cpp
    own_games.cpp
    play_clock.cpp
    puzzle_dealer.cpp
    puzzle_notes.cpp
    review_renewer.cpp
    reviewer.cpp
    session.cpp
    variation_notes.cpp
    worker.cpp
)
target_link_libraries(twenty48_play PUBLIC twenty48_storage twenty48_app_common Twenty48::Coach)
twenty48_precompile(twenty48_play Core)
