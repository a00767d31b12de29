#pragma once

#include "app/storage/stored_game.h"
#include "engine/coach/review.h"

#include <QByteArray>
#include <QString>

#include <set>

/// Engine values as database columns; docs/storage.md gives the layouts. Readers throw a `Damaged` storage error.
namespace twenty48::app::blobs {

/// Such as "4x4 fours=10 spawn=1 scoring=0 goal=11". Games compare by this text, so a new rule adds its name and
/// number only where it differs from how games were played before.
QString fromRules(const Rules& rules);
Rules toRules(QStringView text);

QByteArray fromBoard(const Board& board);
Board toBoard(QByteArrayView bytes, Size size);

/// A checkpoint and the turns that follow it, with a checksum: SQLite does not notice a changed byte.
QByteArray fromChunk(const Position& checkpoint, std::span<const Turn> turns);
void checkChunk(QByteArrayView bytes);
/// Appends the turns, and returns the checkpoint.
Position toChunk(QByteArrayView bytes, Size size, std::vector<Turn>& turns);

QByteArray fromVerdicts(std::span<const coach::GradedMove> verdicts);
std::vector<coach::GradedMove> toVerdicts(const QByteArray& bytes);

QString fromBookmarks(const std::set<std::size_t>& bookmarks);
std::set<std::size_t> toBookmarks(const QString& text);

QString fromMilestones(const MilestoneLog& log);
/// Never throws.
MilestoneLog toMilestones(QStringView text);

/// Tells one line of play from another.
qint64 hashOfTurns(std::span<const Turn> turns);

} // namespace twenty48::app::blobs
