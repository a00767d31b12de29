#pragma once

#include "app/storage/sql/connection.h"

/// The tables, and the migrations that lead to them.
namespace twenty48::app::schema {

inline constexpr int format = 3;

/// 0 for a database with no tables yet. Throws a `Newer` error past `format`, and a `Damaged` one for a number that no
/// release will have.
int formatOf(Connection& database);
/// Brings a database from that format, or from 0, to today's. Call it within a transaction.
void migrate(Connection& database, int from);

std::unique_ptr<Connection> createInMemory();
QStringList tablesIn(Connection& database);
/// With commas between them.
QString columnsOf(Connection& database, const QString& table);
/// Whether every table and column of today's format is there.
bool isComplete(Connection& database);

} // namespace twenty48::app::schema
