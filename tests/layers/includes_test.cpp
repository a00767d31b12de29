#include "tests/support/suite.h"

#include <QDirIterator>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTest>

using namespace twenty48::testing;

/// Includes run one way: app -> ui -> engine.
class IncludesTest : public QObject {
    Q_OBJECT

    static bool isQtHeaderOf(const QString& header, const QStringList& modules)
    {
        return std::ranges::any_of(modules, [&](const QString& module) {
            return header == module || header.startsWith(module + '/') ||
                   QFileInfo::exists(QString(TWENTY48_QT_HEADERS_DIR "/%1/%2").arg(module, header));
        });
    }

    static bool isForbidden(const QString& file, const QString& header)
    {
        static const QRegularExpression qtHeader("^(Q|q\\w+\\.h$)");
        static const QRegularExpression threadHeader(
            "^(QtCore/)?(thread|future|mutex|shared_mutex|condition_variable|pthread\\.h|QThread\\w*|QFuture\\w*|"
            "QMutex\\w*|QtConcurrent.*)$");
        if (header.startsWith("tests/") || header.contains(".."))
            return true;
        if (file.startsWith("engine/")) {
            const bool reachesCoach = header.startsWith("engine/coach/") && !file.startsWith("engine/coach/");
            return header.contains(qtHeader) || header.startsWith("ui/") || header.startsWith("app/") || reachesCoach;
        }
        if (file.startsWith("ui/"))
            return header.startsWith("app/") || isQtHeaderOf(header, {"QtSql"}) || header.contains(threadHeader);
        return !file.startsWith("app/desktop/") && (header.startsWith("ui/") || header.startsWith("app/desktop/") ||
                                                    isQtHeaderOf(header, {"QtWidgets", "QtGui"}));
    }

    static QStringList wrongIncludes(const QString& file, const QString& code)
    {
        static const QRegularExpression include("^ *# *include *[<\"]([^>\"]+)", QRegularExpression::MultilineOption);
        QStringList faults;
        for (auto matches = include.globalMatch(code); matches.hasNext();) {
            const QString header = matches.next().captured(1);
            if (isForbidden(file, header))
                faults.append(file + " includes " + header);
        }
        return faults;
    }

private slots:
    void noIncludeRunsTheWrongWay()
    {
        const QDir root(TWENTY48_SOURCE_DIR);
        QStringList faults;
        int files = 0;
        for (const char* layer : {"engine", "ui", "app"}) {
            QDirIterator sources(root.filePath(layer), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
            for (; sources.hasNext(); ++files) {
                const QString path = sources.next();
                faults += wrongIncludes(root.relativeFilePath(path), QString::fromUtf8(readFile(path)));
            }
        }
        QVERIFY(files > 50);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void eachRuleBites()
    {
        const QList<std::pair<QString, QString>> wrong{
            {"engine/game.h", "<QString>"},
            {"engine/game.h", "\"ui/theme.h\""},
            {"engine/game.h", "\"app/play/play.h\""},
            {"engine/game.h", "\"engine/coach/coach.h\""},
            {"ui/theme.h", "\"../app/play/play.h\""},
            {"ui/theme.h", "\"app/play/play.h\""},
            {"ui/theme.h", "<QSqlQuery>"},
            {"ui/theme.h", "<thread>"},
            {"ui/theme.h", "<QThreadPool>"},
            {"app/play/play.h", "<QWidget>"},
            {"app/storage/store.h", "<QtGui/QColor>"},
            {"app/cli/main.cpp", "\"ui/theme.h\""},
        };
        for (const auto& [file, header] : wrong)
            QVERIFY2(wrongIncludes(file, "#pragma once\n#include " + header).size() == 1, qPrintable(file + header));
    }
};

TWENTY48_TEST(IncludesTest)
#include "includes_test.moc"
