#include "tests/formats/reading.h"

#include <QStringEncoder>
#include <QTest>

using namespace twenty48;
using namespace twenty48::formats;
using namespace twenty48::testing;

class EncodingTest : public QObject {
    Q_OBJECT

    /// Everything that was read, the seed too.
    static std::string meaningOf(const QByteArray& bytes)
    {
        const Contents contents = contentsOf(bytes.toStdString());
        std::string meaning = contents.record ? writeRecord(*contents.record) : "scores";
        for (const ForeignScore& entry : contents.scores)
            meaning += ' ' + std::to_string(entry.score.points());
        return meaning;
    }

private slots:
    void everyFormatSurvivesResaving_data()
    {
        QTest::addColumn<QByteArray>("clean");
        for (const char* name : {"record-v1.t48", "imports/gnome-saved", "imports/gnome-scores-grid5",
                                 "imports/2048-Qt.conf", "imports/web-game.json", "imports/replay.vrs"})
            QTest::newRow(name) << readFile(dataPath(name));
        QTest::newRow("game code") << QByteArray("T48-25MQ-X0Q1\n");
        QTest::newRow("hex board") << QByteArray("0141013200040001\n");
        QTest::newRow("typed board") << QByteArray("Caf\xE9 game\n2 0 0\n0 4 0\n");
        QTest::newRow("spreadsheet") << QByteArray("\t2\t\n\t\t\n4\t\t\n");
    }

    void everyFormatSurvivesResaving()
    {
        QFETCH(QByteArray, clean);
        const std::string meaning = meaningOf(clean);
        for (const char* lineEnd : {"\n", "\r\n", "\r", "  \r\n", "\u00A0\n"}) {
            const QString text = QString::fromLatin1(clean + '\n').replace('\n', QString::fromUtf8(lineEnd));
            QCOMPARE(meaningOf(text.toUtf8()), meaning);
            for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE})
                QCOMPARE(meaningOf(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(text)), meaning);
        }
    }

    void otherEncodingsAreNamedAsTheCause()
    {
        const QByteArray noMark = QStringEncoder(QStringEncoder::Utf16LE).encode(u"2 0\n0 4");
        QVERIFY(faultIn(noMark.toStdString()).startsWith("line 1, column 2: this is not UTF-8 text"));
        QVERIFY(faultIn("\xB7 \xB7 \xB7\n2 0 0\n0 4 0").startsWith("line 1, column 1: this is not UTF-8 text"));
    }

    void placesCountCharactersAndAnyLineEnd()
    {
        QVERIFY(faultIn("2 0 0\r\n0 0 0\r\uFF12 \u00B7 \u00E9").startsWith("line 3, column 5: \"\u00E9\""));
    }
};

TWENTY48_TEST(EncodingTest)
#include "encoding_test.moc"
