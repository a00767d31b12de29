#pragma once

#include "app/storage/milestone_log.h"
#include "engine/coach/review.h"
#include "engine/history.h"

#include <QByteArray>
#include <QString>

#include <set>

/// Engine values as database columns; docs/storage.md gives the layouts. Readers throw a `Damaged` storage error.
namespace twenty48::app::blobs {

/// FNV-1a. Unlike `qHash` it is the same in every Qt version, and it is several times quicker than `qChecksum`.
/// `hash` is that of the bytes before these.
quint32 checksumOf(QByteArrayView bytes, quint32 hash = 2166136261U);

qint64 fromRules(const Rules& rules);
Rules toRules(qint64 number);

QByteArray fromBoard(const Board& board);
Board toBoard(QByteArrayView bytes, Size size);

/// A checkpoint and the turns that follow it, with a checksum: SQLite does not notice a changed byte.
QByteArray fromChunk(const Position& checkpoint, std::span<const Turn> turns);
void checkChunk(QByteArrayView bytes);
/// Appends the turns, and returns the checkpoint.
Position toChunk(QByteArrayView bytes, Size size, std::vector<Turn>& turns);

QByteArray fromVerdicts(std::span<const coach::Verdict> verdicts);
std::vector<coach::Verdict> toVerdicts(const QByteArray& bytes);

QString fromBookmarks(const std::set<std::size_t>& bookmarks);
std::set<std::size_t> toBookmarks(const QString& text);

QString fromMilestones(const MilestoneLog& log);
MilestoneLog toMilestones(QStringView text);

/// Tells one line of play from another.
qint64 hashOfTurns(std::span<const Turn> turns);

} // namespace twenty48::app::blobs
