#pragma once

#include "engine/history.h"

#include <QJsonObject>

#include <map>

namespace twenty48::app {

class Database;

/// Small documents that need no table of their own, such as progress in a lesson or the lines tried in a game. The
/// feature that owns a kind decides what its notes hold. What SQL must query needs a column.
class NoteStore {
public:
    struct Key {
        /// A note about a game goes when that is purged. 0 for any other.
        GameId game{};
        QString name = {};

        bool operator==(const Key&) const = default;
        bool operator<(const Key& other) const { return std::tie(game, name) < std::tie(other.game, other.name); }
    };
    using Notes = std::map<Key, QJsonObject>;

    explicit NoteStore(Database& database) : m_database(database) {}

    /// All of that kind, or those about one game.
    Notes find(const QString& kind, std::optional<GameId> game = {}) const;
    /// An empty note removes the one that is there.
    void put(const QString& kind, const Key& key, const QJsonObject& note);

private:
    Database& m_database;
};

} // namespace twenty48::app
