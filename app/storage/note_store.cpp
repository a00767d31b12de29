#include "app/storage/note_store.h"

#include "app/storage/sql/database.h"

#include <QJsonDocument>

namespace twenty48::app {

NoteStore::Notes NoteStore::find(const QString& kind, std::optional<GameId> game) const
{
    Notes notes;
    m_database.read([&](Connection& database) {
        database.run("SELECT game, name, value FROM notes WHERE kind = ? AND game = IFNULL(?, game)",
                     {kind, game ? integer(*game) : QVariant()}, [&](const Connection::Values& row) {
                         notes[{GameId{row[0].toLongLong()}, row[1].toString()}] =
                             QJsonDocument::fromJson(row[2].toByteArray()).object();
                     });
    });
    std::erase_if(notes, [](const Notes::value_type& note) { return note.second.isEmpty(); });
    return notes;
}

void NoteStore::put(const QString& kind, const Key& key, const QJsonObject& note)
{
    // An empty note keeps its row, or a merge would bring the old one back.
    const QString text = QString::fromUtf8(QJsonDocument(note).toJson(QJsonDocument::Compact));
    m_database.write([&](Connection& database, Revision revision) {
        database.run("INSERT OR REPLACE INTO notes VALUES (?, ?, COALESCE(?, ''), ?, ?)",
                     {kind, integer(key.game), key.name, integer(revision), text});
    });
}

} // namespace twenty48::app
