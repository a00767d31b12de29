#include "tests/support/suite.h"

#include "tests/support/system.h"

#include <QFile>
#include <QFileInfo>
#include <QTest>

#include <map>

namespace twenty48::testing {
namespace {

std::map<QString, TestFactory>& registeredTests()
{
    static std::map<QString, TestFactory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* sourceFile, TestFactory factory)
{
    const QString fileName = QFileInfo(QString::fromUtf8(sourceFile)).fileName();
    return registeredTests().emplace(fileName.section("_test.", 0, 0), factory).second;
}

void isolateFromHome()
{
    useScratchHome();
    for (const char* name : {"LANGUAGE", "QT_SCALE_FACTOR", "QT_QPA_PLATFORMTHEME"})
        qunsetenv(name);
    qputenv("SDL_AUDIODRIVER", "dummy");
    qputenv("QT_QPA_PLATFORM", "offscreen");
}

int runTests(QStringList arguments)
{
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !registeredTests().contains(wanted)) {
        qCritical("there is no %s_test.cpp in this program", qPrintable(wanted));
        return 2;
    }
    int failures = 0;
    for (const auto& [name, factory] : registeredTests()) {
        if (wanted.isEmpty() || wanted == name)
            failures += QTest::qExec(factory().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

QString dataPath(const QString& name)
{
    return TWENTY48_SOURCE_DIR "/tests/data/" + name;
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("cannot read %s", qPrintable(path));
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(path));
}

} // namespace twenty48::testing
