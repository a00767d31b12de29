add_executable(twenty48-cli
    autoplay.cpp
    coach_options.cpp
    command.cpp
    console.cpp
    endgame.cpp
    game_report.cpp
    hint.cpp
    input.cpp
    json.cpp
    main.cpp
    play.cpp
    progress.cpp
    report_text.cpp
    review.cpp
    show.cpp
    slide.cpp
    status.cpp
    stream.cpp
    table.cpp
    train.cpp
)
target_link_libraries(twenty48-cli PRIVATE twenty48_app_common twenty48_storage Twenty48::Coach)
set_target_properties(twenty48-cli PROPERTIES AUTOMOC OFF)
