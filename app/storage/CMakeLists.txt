add_library(twenty48_storage STATIC
    backup.cpp
    blobs.cpp
    connection.cpp
    game_table.cpp
    library.cpp
    rescue.cpp
    review_table.cpp
    schema.cpp
    settings_table.cpp
    stored_game.cpp
)
target_link_libraries(twenty48_storage PUBLIC Twenty48::Engine Qt6::Sql)
twenty48_precompile(twenty48_storage Core)
