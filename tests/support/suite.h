#pragma once

#include <QObject>
#include <QString>

#include <memory>

namespace twenty48::testing {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* sourceFile, TestFactory factory);

/// Points HOME and the XDG folders at a scratch folder that lasts as long as the process.
void isolateFromHome();

/// `PROGRAM [NAME [Qt Test options]]` runs the class in NAME_test.cpp, or every class.
int runTests(QStringList arguments);

/// A file under tests/data.
QString dataPath(const QString& name);
QByteArray readFile(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace twenty48::testing

/// Takes the place of QTEST_MAIN, so that a folder's tests link as one program.
#define TWENTY48_TEST(Class)                                                                                           \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        twenty48::testing::registerTest(__FILE__, [] { return std::unique_ptr<QObject>(new (Class)); });
