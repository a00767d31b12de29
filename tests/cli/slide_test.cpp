#include "tests/cli/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QStringEncoder>
#include <QTest>

using namespace twenty48::testing;

class SlideTest : public QObject {
    Q_OBJECT

private slots:
    void answersWithTheTransitions()
    {
        const CliResult result = runCli({"slide"}, R"({"board": [[0,2,2],[4,0,0]], "move": "left"})");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.json(), QJsonDocument::fromJson(R"({
            "board": [[4,0,0],[4,0,0]], "moved": true, "gained": 4, "over": false, "transitions": [
                {"type": "slide", "from": [0,1], "to": [0,0], "value": 2},
                {"type": "slide", "from": [0,2], "to": [0,0], "value": 2},
                {"type": "merge", "at": [0,0], "value": 4}]})")
                                    .object());
    }

    void overDescribesTheInput()
    {
        const QJsonObject answer = runCli({"slide"}, R"({"board": [[2,4],[4,2]], "move": "up"})").json();
        QCOMPARE(answer["over"], true);
        QCOMPARE(answer["moved"], false);
    }

    void largeTilesStayExact()
    {
        const CliResult result =
            runCli({"slide"}, R"({"board": [[2305843009213693952,2305843009213693952],[0,0]], "move": "left"})");
        QVERIFY(result.output.contains("[[4611686018427387904,0]"));
    }

    void aBadLineIsAnsweredAndTheStreamGoesOn()
    {
        const QByteArray good = R"({"board": [[0,2],[0,0]], "move": "left"})";
        const QList<std::pair<QByteArray, QString>> faults{
            {"{", "not valid JSON"},
            {"[]", "not a JSON object"},
            {R"({"move": "left"})", "\"board\" must be an array"},
            {R"({"board": [[2,0],[0]], "move": "left"})", "row 1"},
            {R"({"board": [[2,0],[0,2.5]], "move": "left"})", "cell [1, 1]"},
            {R"({"board": [[2]], "move": "left"})", "2 to 8"},
            {R"({"board": [[2,0],[0,0]], "move": "in"})", "\"move\" must be"},
            {"\xFF" + good, "not valid JSON"},
            {QByteArray(good).insert(14, '\xFE'), "not valid JSON"},
            {QByteArray(good).insert(14, '\0'), "not valid JSON"},
            {QByteArray(60'000, '['), "nested"},
            {QByteArray(70'000, ' '), "longer than 64 KiB"},
            {QByteArray(qsizetype{2} * 65'537, 'x'), "longer than 64 KiB"},
        };
        for (const auto& [line, cause] : faults) {
            const CliResult result = runCli({"slide"}, "\xEF\xBB\xBF" + good + "\r\n\r\n" + line + '\n' + good);
            const QList<QJsonObject> answers = result.lines();
            QCOMPARE(result.status, 1);
            QCOMPARE(answers.size(), 3);
            QVERIFY2(answers[1]["error"].toString().contains(cause), result.output);
            QCOMPARE(answers[1]["line"], 3);
            QVERIFY(answers[0]["moved"].toBool() && answers[2] == answers[0]);
        }
    }

    void utf16ReadsLikeUtf8()
    {
        const QString requests = QString(R"({"board": [[0,2],[0,0]], "move": "left"})"
                                         "\r\n")
                                     .repeated(2);
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            const CliResult result =
                runCli({"slide"}, QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(requests));
            QCOMPARE(result.status, 0);
            QCOMPARE(result.output, runCli({"slide"}, requests.toUtf8()).output);
        }
    }

    void eachAnswerArrivesBeforeTheNextQuestion()
    {
        QProcess process;
        process.start(cliProgram, {"slide"});
        for (int round = 0; round < 2; ++round) {
            process.write("{\"board\": [[0,2],[0,0]], \"move\": \"left\"}\n");
            QVERIFY(process.waitForReadyRead());
            QVERIFY(process.readLine().endsWith("}\n"));
        }
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished());
    }
};

TWENTY48_TEST(SlideTest)
#include "slide_test.moc"
