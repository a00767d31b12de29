#pragma once

#include "app/storage/game_store.h"
#include "app/storage/health.h"
#include "app/storage/note_store.h"
#include "app/storage/puzzle_store.h"
#include "app/storage/review_store.h"
#include "app/storage/settings_store.h"
#include "app/storage/stored_game.h"

namespace twenty48::app {

QString databasePath(const QString& dataFolder);

/// All that the player keeps: a store for each kind of thing, over one database. No call on a store fails. What cannot
/// be written now still shows in queries, waits in a spare file, and is written as soon as that works again.
class Library : public QObject {
    Q_OBJECT

    std::unique_ptr<Database> m_database;

public:
    explicit Library(const QString& dataFolder);
    ~Library() override;

    const Health& health() const;
    void noteNewsRead();
    /// Tries again to write what waits. True when nothing is left.
    bool flush();
    /// Returns once all that is written would outlast a power cut. That happens by itself within a second.
    void sync();
    /// Whether there are moves that the database lacks.
    bool holdsPlayedGames() const;
    /// Makes the last backup. False if moves are lost, because not even a spare file could be written. The destructor
    /// does it too.
    bool close();

    GameStore games;
    ReviewStore reviews;
    NoteStore notes;
    SettingsStore settings;

signals:
    void healthChanged();
};

struct Status {
    std::optional<StoredGame> current;
    /// Under the current game's rules.
    Bests bests;
    std::size_t games = 0;
};

/// Reads a database of any released format, even while the window has it open. It changes no data and repairs
/// nothing: that is the window's job. Throws `StorageError`.
Status readStatus(const QString& databaseFile);

} // namespace twenty48::app
