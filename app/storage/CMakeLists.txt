add_library(twenty48_storage STATIC
    game_store.cpp
    habit_store.cpp
    leaderboard.cpp
    library.cpp
    note_store.cpp
    review_store.cpp
    settings_store.cpp
    sql/backup.cpp
    sql/backup_schedule.cpp
    sql/blobs.cpp
    sql/connection.cpp
    sql/connector.cpp
    sql/database.cpp
    sql/files.cpp
    sql/game_copies.cpp
    sql/game_table.cpp
    sql/merge.cpp
    sql/open_file.cpp
    sql/raw_file.cpp
    sql/reader.cpp
    sql/recent_writes.cpp
    sql/repair.cpp
    sql/schema.cpp
    sql/settings_table.cpp
    sql/sources.cpp
    sql/strays.cpp
    status.cpp
    stored_game.cpp
)
target_link_libraries(twenty48_storage PUBLIC Twenty48::Engine twenty48_platform PRIVATE Twenty48::Coach Qt6::Sql)
twenty48_precompile(twenty48_storage Core)
