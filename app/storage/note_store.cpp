#include "app/storage/note_store.h"

#include "app/storage/sql/database.h"

#include <QJsonDocument>

namespace twenty48::app {

NoteStore::Notes NoteStore::find(const QString& kind, std::optional<GameId> game) const
{
    Notes notes;
    for (const QVariantList& row :
         m_database.rows("SELECT game, name, value FROM notes WHERE kind = ? AND game = IFNULL(?, game)",
                         {kind, game ? integer(*game) : QVariant()})) {
        if (const QJsonObject note = QJsonDocument::fromJson(row[2].toByteArray()).object(); !note.isEmpty())
            notes[{GameId{row[0].toLongLong()}, row[1].toString()}] = note;
    }
    return notes;
}

void NoteStore::put(const QString& kind, const Key& key, const QJsonObject& note)
{
    // An empty note keeps its row, or a repair would bring the old one back.
    const QString text = QString::fromUtf8(QJsonDocument(note).toJson(QJsonDocument::Compact));
    m_database.write("INSERT OR REPLACE INTO notes VALUES (?, ?, IFNULL(?, ''), ?)",
                     {kind, integer(key.game), key.name, text});
}

} // namespace twenty48::app
