#pragma once

#include "app/storage/sql/connection.h"
#include "app/storage/stored_game.h"

/// The tables, and how each format's file is read as today's.
namespace twenty48::app::schema {

inline constexpr int version = 2;

/// A table whose rows stand alone: of two with the same key, the one with the higher revision is right.
struct PlainTable {
    std::string name;
    std::string key;
};
const std::vector<PlainTable>& plainTables();

bool isNewer(int found);
/// Throws a `Newer` error past `version`, and a `Damaged` one for a number that no release will have.
void expectKnown(int found);
/// 0 for a database with no tables yet. Throws as `expectKnown`.
int versionOf(Connection& database);

void create(Connection& database);
/// Throws a `Damaged` error unless every table is as `create` makes it.
void expectTables(Connection& database);
/// Lets today's queries run on a file of any released format, without writing to it.
void readAsCurrent(Connection& database);

Revision newestRevision(Connection& database);

} // namespace twenty48::app::schema
