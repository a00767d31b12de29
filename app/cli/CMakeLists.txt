add_executable(twenty48-cli
    command.cpp
    console.cpp
    game_report.cpp
    input.cpp
    json.cpp
    main.cpp
    play.cpp
    progress.cpp
    show.cpp
    slide.cpp
    stream.cpp
)
target_link_libraries(twenty48-cli PRIVATE twenty48_app_common)
set_target_properties(twenty48-cli PROPERTIES AUTOMOC OFF)
