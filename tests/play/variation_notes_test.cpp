#include "app/play/analysis_notes.h"
#include "tests/play/table.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;

class VariationNotesTest : public QObject {
    Q_OBJECT

    /// As the first release that kept lines wrote them. Never change it.
    static constexpr const char* firstFormat = R"({"lines":[
        {"depth":1,"from":0,"start":"2 0 0/0 0 0/0 0 2","turns":"L211 U422"},
        {"depth":2,"from":1,"start":"2 0 0/0 2 0/2 0 0","turns":"D200"},
        {"depth":1,"from":0,"start":"2 0 0/0 0 0/0 0 2","turns":"R400"}]})";

    std::optional<Table> m_table;

    NoteStore& notes() { return m_table->library->notes; }
    Variations load() { return loadVariations(notes(), m_table->session->snapshot()); }

    void store(const QByteArray& json)
    {
        notes().put(variationNotes, {m_table->session->current().id}, QJsonDocument::fromJson(json).object());
    }

    static QString endsOf(const Variations& lines)
    {
        QStringList ends;
        for (std::size_t line = 1; line < lines.lineCount(); ++line)
            ends << QString::fromStdString(toText(lines.positionAt(lines.endOf(line)).board));
        return ends.join(", ");
    }

private slots:
    void init()
    {
        m_table.emplace();
        startRanked(*m_table->session, boardOf("2 0 0/0 0 0/0 0 2"));
    }

    void theFirstFormatIsReadAndWritten()
    {
        store(firstFormat);
        const Variations lines = load();
        QCOMPARE(endsOf(lines), "4 2 0/0 0 0/0 0 4, 2 0 0/0 0 0/4 2 0, 4 0 2/0 0 0/0 0 2");
        store("{}");
        saveVariations(notes(), m_table->session->current().id, lines);
        m_table->restart();
        QCOMPARE(notes().find(variationNotes).begin()->second, QJsonDocument::fromJson(firstFormat).object());
    }

    void aDamagedLineTakesOnlyItsBranches_data()
    {
        QTest::addColumn<QByteArray>("good");
        QTest::addColumn<QByteArray>("bad");
        for (const char* bad :
             {"", "L", "L21", "L811", "L277", "L200", "X211", "L211  U422", "L211212", "l211 \\u0000"})
            QTest::addRow("turns %s", bad) << QByteArray("L211 U422") << QByteArray(bad);
        for (const char* bad : {"-1", "1", "1e30", "\"0\"", "null"})
            QTest::addRow("from %s", bad) << QByteArray("\"from\":0") << "\"from\":" + QByteArray(bad);
        for (const char* bad : {"0", "2", "-1", "[]"})
            QTest::addRow("depth %s", bad) << QByteArray("\"depth\":1") << "\"depth\":" + QByteArray(bad);
        QTest::addRow("start") << QByteArray("0 0 2\"") << QByteArray("0 0 4\"");
    }

    void aDamagedLineTakesOnlyItsBranches()
    {
        QFETCH(const QByteArray, good);
        QFETCH(const QByteArray, bad);
        QByteArray json(firstFormat);
        store(json.replace(json.indexOf(good), good.size(), bad));
        QCOMPARE(endsOf(load()), "4 0 2/0 0 0/0 0 2");
    }

    void anyChangedCharacterLeavesLinesThatCanBePlayed()
    {
        const QByteArray whole(firstFormat);
        for (qsizetype at = 0; at < whole.size(); ++at) {
            store(QByteArray(whole).replace(at, 1, at % 2 == 0 ? "2" : "7"));
            const Variations lines = load();
            for (std::size_t line = 1; line < lines.lineCount(); ++line)
                QVERIFY(lines.positionAt(lines.endOf(line)).board.emptyCount() < 7);
        }
    }

    void linesOutlastAnUndoButNotAnotherMove()
    {
        Session& session = *m_table->session;
        session.play(Direction::Left);
        Game further = session.game();
        playRandomly(further, 1);
        Variations lines = load();
        QVERIFY(lines.play({0, 1}, further.turns().back()));
        saveVariations(notes(), session.current().id, lines);
        session.undo();
        QCOMPARE(load().lineCount(), 2U);
        session.play(Direction::Right);
        QCOMPARE(load().lineCount(), 1U);
    }

    void linesGoWithTheirGame()
    {
        m_table->play(1);
        store(firstFormat);
        m_table->session->remove(m_table->session->current().id);
        m_table->restart();
        QTRY_VERIFY(notes().find(variationNotes).empty());

        m_table->session->start(Setup::typed(boardOf("2 0 0/0 0 0/0 0 2"), {}, Seed{5}));
        store(firstFormat);
        m_table->session->newGame(); // One with no moves is dropped.
        QVERIFY(notes().find(variationNotes).empty());
    }
};

TWENTY48_TEST(VariationNotesTest)
#include "variation_notes_test.moc"
