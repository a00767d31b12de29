#include "tests/support/suite.h"

#include <QDirIterator>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTest>

#include <algorithm>

using namespace twenty48::testing;

/// Each folder includes only its neighbours.
class IncludesTest : public QObject {
    Q_OBJECT

    /// Beside itself and the standard library, a folder may use the folders, headers and Qt modules in its row.
    /// "threads" stands for their headers, and "system" for the operating system's headers and macros.
    static QMap<QString, QString> neighbours()
    {
        // The coach is a stack: each of these may use all before it.
        const QString core = "threads engine engine/coach/support engine/coach/core";
        const QString evaluation = core + " engine/coach/endgame engine/coach/evaluation";
        const QString review = evaluation + " engine/coach/search engine/coach/review";
        const QString coach = "engine/coach engine/coach/core engine/coach/endgame engine/coach/review "
                              "engine/coach/practice";
        const QString widgets = "QtCore QtGui QtWidgets engine " + coach;
        const QString feature = widgets + " ui ui/board ui/commands ui/shell ui/style ui/widgets";
        const QString app = "threads QtCore engine engine/formats app/platform " + coach;
        const QString platform = "threads system QtCore QtGui app/platform";
        return {
            {"engine", ""},
            {"engine/formats", "engine nlohmann"},
            // The library has no Qt and no app, so it keeps its own few hints to the system here.
            {"engine/coach/support", "threads system"},
            {"engine/coach/core", "engine"},
            {"engine/coach/exact", core},
            {"engine/coach/endgame", core},
            {"engine/coach/evaluation", evaluation},
            {"engine/coach/training", evaluation},
            {"engine/coach/search", evaluation},
            {"engine/coach/review", review},
            {"engine/coach/practice", review},
            {"engine/coach", review + " engine/coach/exact engine/coach/practice"},

            {"ui/style", widgets},
            {"ui/commands", widgets},
            {"ui/widgets", widgets + " ui/style"},
            {"ui", widgets + " engine/formats ui/commands ui/style"},
            {"ui/board", widgets + " ui ui/commands ui/style ui/widgets"},
            {"ui/shell", feature},
            {"ui/analysis", feature + " ui/review"},
            {"ui/history", feature + " ui/review"},
            {"ui/daily", feature},
            {"ui/settings", feature},
            {"ui/share", feature},
            {"ui/review", feature},
            {"ui/learn", feature + " ui/review"},
            {"ui/play", feature + " ui/review ui/share"},

            {"app/platform", "threads system QtCore"},
            {"app/platform/unix", platform + " QtDBus"},
            {"app/platform/windows", platform},
            {"app/common", app},
            // The stores' plain values are all that it sees of them, and no header there shows it in turn.
            {"app/storage/sql", app + " QtSql app/storage/health.h app/storage/stored_game.h "
                                      "app/storage/milestone_log.h app/storage/storage_error.h"},
            {"app/storage", app + " app/storage/sql"},
            {"app/play", app + " app/common app/storage"},
            {"app/sound", "threads QtCore engine"},
            {"app/cli", app + " app/common app/storage engine/coach/support engine/coach/training"},
            {"app/desktop", app + " app/common app/storage app/play app/sound " + feature +
                                " ui/analysis ui/daily ui/history ui/learn ui/play ui/review ui/settings ui/share"},
        };
    }

    /// The folders that are left once those that use no other folder that is left have gone, one by one: each is in a
    /// cycle, or above one.
    static QStringList foldersOnCycles(QMap<QString, QString> table)
    {
        const auto isAtTheBottom = [&](const QString& folder) {
            return std::ranges::none_of(table[folder].split(' '),
                                        [&](const QString& used) { return used != folder && table.contains(used); });
        };
        for (;;) {
            const QStringList folders = table.keys();
            const auto lowest = std::ranges::find_if(folders, isAtTheBottom);
            if (lowest == folders.end())
                return folders;
            table.remove(*lowest);
        }
    }

    static QString folderOf(const QString& path) { return path.section('/', 0, -2); }

    static QString qtModuleOf(const QString& header)
    {
        static const QDir headers(TWENTY48_QT_HEADERS_DIR);
        static const QStringList modules = headers.entryList({"Qt*"}, QDir::Dirs);
        for (const QString& module : modules) {
            if (header.startsWith(module + '/') || headers.exists(module + '/' + header))
                return module;
        }
        // Only some systems' Qt has it.
        return header.startsWith("QDBus") ? "QtDBus" : "a Qt module that is not installed";
    }

    /// What a row must name to allow `header`. Empty if every folder may use it.
    static QString neededFor(const QString& header)
    {
        static const QRegularExpression ours(R"(^(engine|ui|app|tests)/|\.\.)");
        static const QRegularExpression qt(R"(^(Q|q\w+\.h$))");
        if (header.contains(ours) || header.startsWith("nlohmann/"))
            return folderOf(header);
        if (header.endsWith(".moc"))
            return {};
        if (header.contains(qt))
            return qtModuleOf(header);
        return header.contains('.') || header == "csignal" ? "system" : "";
    }

    static QStringList faultsIn(const QString& file, const QString& code)
    {
        static const QMap<QString, QString> table = neighbours();
        static const QRegularExpression include("^ *# *include *[<\"]([^>\"]+)", QRegularExpression::MultilineOption);
        static const QRegularExpression systemMacro(R"(\b(Q_OS_\w+|_WIN(32|64)|__(linux|unix|APPLE|GLIBC)__)\b)");
        static const QRegularExpression threadHeader(
            "^(QtCore/)?(thread|future|mutex|shared_mutex|condition_variable|QThread\\w*|QFuture\\w*|QMutex\\w*)$");
        const QString folder = folderOf(file);
        if (!table.contains(folder))
            return {file + " is in a folder that has no row in the table of neighbours"};
        const QStringList allowed = table[folder].split(' ') << folder << "";

        QStringList faults;
        for (auto matches = include.globalMatch(code); matches.hasNext();) {
            const QString header = matches.next().captured(1);
            if (header.contains('/') && allowed.contains(header))
                continue;
            if (!allowed.contains(neededFor(header)) || (header.contains(threadHeader) && !allowed.contains("threads")))
                faults.append(file + " includes " + header);
            else if (folder == "app/storage" && file.endsWith(".h") && folderOf(header) == "app/storage/sql")
                faults.append(file + " shows " + header + " to all who include it");
        }
        if (const QRegularExpressionMatch macro = systemMacro.match(code);
            macro.hasMatch() && !allowed.contains("system"))
            faults.append(file + " tests " + macro.captured());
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
                faults += faultsIn(root.relativeFilePath(path), QString::fromUtf8(readFile(path)));
            }
        }
        QVERIFY(files > 50);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void theTableHasNoCycle()
    {
        QCOMPARE(foldersOnCycles(neighbours()), QStringList());
        QCOMPARE(foldersOnCycles({{"a", "b"}, {"b", "c low"}, {"c", "a"}, {"low", "low QtCore"}}),
                 QStringList({"a", "b", "c"}));
    }

    void everyRowIsAFolder()
    {
        for (const QString& folder : neighbours().keys())
            QVERIFY2(QDir(TWENTY48_SOURCE_DIR).exists(folder), qPrintable(folder));
    }

    void eachRuleBites()
    {
        const QList<std::pair<QString, QString>> wrong{
            {"engine/game.h", "<QString>"},
            {"engine/game.h", "\"ui/theme.h\""},
            {"engine/game.h", "\"app/play/play.h\""},
            {"engine/game.h", "\"engine/coach/coach.h\""},
            {"engine/coach/search/board_search.h", "\"engine/coach/coach.h\""},
            {"engine/coach/coach.cpp", "\"engine/coach/training/trainer.h\""},
            {"app/desktop/main.cpp", "\"engine/coach/training/trainer.h\""},
            {"ui/theme.h", "\"../app/play/play.h\""},
            {"ui/theme.h", "\"app/play/play.h\""},
            {"ui/theme.h", "<QSqlQuery>"},
            {"ui/theme.h", "<thread>"},
            {"ui/theme.h", "<QThreadPool>"},
            {"ui/theme.h", "\"tests/support/suite.h\""},
            {"ui/history/page.h", "\"ui/play/page.h\""},
            {"ui/widgets/chart.h", "\"ui/shell/page.h\""},
            {"app/play/play.h", "<QWidget>"},
            {"app/play/play.h", "<QSqlQuery>"},
            {"app/play/play.h", "\"app/desktop/launch.h\""},
            {"app/play/play.h", "\"app/storage/sql/connection.h\""},
            {"app/storage/store.h", "<QtGui/QColor>"},
            {"app/storage/store.h", "\"app/play/play.h\""},
            {"app/storage/store.h", "<unistd.h>"},
            {"app/storage/store.h", "\"app/storage/sql/connection.h\""},
            {"app/storage/sql/schema.cpp", "\"app/storage/game_store.h\""},
            {"app/platform/paths.h", "\"app/storage/store.h\""},
            {"app/platform/unix/paths.cpp", "\"ui/theme.h\""},
            {"app/desktop/main.cpp", "\"app/platform/unix/touchpad.h\""},
            {"app/desktop/main.cpp", "<QDBusMessage>"},
            {"app/cli/main.cpp", "\"ui/theme.h\""},
            {"app/cli/main.cpp", "<csignal>"},
            {"app/cli/main.cpp", "<vector>\n#ifdef Q_OS_WIN"},
            {"app/newcomer/main.cpp", "<vector>"},
        };
        for (const auto& [file, header] : wrong)
            QVERIFY2(faultsIn(file, "#pragma once\n#include " + header).size() == 1, qPrintable(file + header));
    }
};

TWENTY48_TEST(IncludesTest)
#include "includes_test.moc"
