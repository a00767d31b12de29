add_library(twenty48_desktop STATIC
    desktop_game.cpp
    file_presenter.cpp
    game_chooser.cpp
    game_window.cpp
    health_presenter.cpp
    history_presenter.cpp
    launch.cpp
    play_presenter.cpp
    replay_presenter.cpp
    single_instance.cpp
    translations.cpp
)
target_link_libraries(twenty48_desktop PUBLIC twenty48_play twenty48_platform_desktop twenty48_ui twenty48_resources Qt6::Network)
twenty48_precompile(twenty48_desktop Widgets)

add_executable(twenty48 WIN32 main.cpp)
target_link_libraries(twenty48 PRIVATE twenty48_desktop)
