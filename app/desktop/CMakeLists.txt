add_library(twenty48_desktop STATIC
    analysis.cpp
    analysis_presenter.cpp
    coach_failure.cpp
    coach_presenter.cpp
    coach_values.cpp
    daily_presenter.cpp
    desktop_game.cpp
    endgame_presenter.cpp
    endgame_trainer.cpp
    export_presenter.cpp
    file_dialogs.cpp
    game_chooser.cpp
    game_survey.cpp
    game_switcher.cpp
    game_window.cpp
    health_presenter.cpp
    history_presenter.cpp
    import_presenter.cpp
    launch.cpp
    layout_follower.cpp
    learn_presenter.cpp
    lesson_book.cpp
    line_gains.cpp
    line_keeper.cpp
    play_presenter.cpp
    puzzle_presenter.cpp
    renewal_presenter.cpp
    replay.cpp
    result_presenter.cpp
    retry.cpp
    review_presenter.cpp
    settings_presenter.cpp
    single_instance.cpp
    sound_presenter.cpp
    statistics_presenter.cpp
    translations.cpp
)
target_link_libraries(twenty48_desktop PUBLIC twenty48_play twenty48_platform_desktop twenty48_sound twenty48_ui
    twenty48_resources Qt6::Network)
twenty48_precompile(twenty48_desktop Widgets)

add_executable(twenty48 WIN32 main.cpp)
target_link_libraries(twenty48 PRIVATE twenty48_desktop)
