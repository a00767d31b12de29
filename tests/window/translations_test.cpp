#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/window/player.h"
#include "ui/settings.h"
#include "ui/words.h"

#include <QComboBox>
#include <QProcess>
#include <QTest>
#include <QXmlStreamReader>

using namespace twenty48;
using namespace twenty48::ui;
using namespace twenty48::testing;

class TranslationsTest : public QObject {
    Q_OBJECT

    static QStringList placesIn(const QString& text)
    {
        static const QRegularExpression place("%L?[1-9n]");
        QStringList places;
        for (auto matches = place.globalMatch(text); matches.hasNext();)
            places << matches.next().captured();
        places.sort();
        return places;
    }

    /// The English texts whose translation is unfinished, empty, or has other places for arguments.
    static QStringList faultsIn(const QByteArray& catalogue)
    {
        QStringList faults;
        QString source;
        QXmlStreamReader xml(catalogue);
        for (bool plural = false; !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"message")
                plural = xml.attributes().hasAttribute("numerus");
            else if (xml.name() == u"source")
                source = xml.readElementText();
            else if (xml.name() == u"translation" && xml.attributes().hasAttribute("type"))
                faults << source;
            else if (xml.name() == (plural ? u"numerusform" : u"translation")) {
                if (const QString text = xml.readElementText(); text.isEmpty() || placesIn(text) != placesIn(source))
                    faults << source;
            }
        }
        return xml.hasError() || source.isEmpty() ? QStringList{"unreadable"} : faults;
    }

private slots:
    void everyTextInTheCodeIsTranslated()
    {
        TWENTY48_SKIP_ON_WINDOWS("it checks the sources, with a shell script");
        const QTemporaryDir fresh;
        const QDir kept(TWENTY48_SOURCE_DIR "/resources/translations");
        for (const QString& name : kept.entryList({"*.ts"}))
            writeFile(fresh.filePath(name), readFile(kept.filePath(name)));
        qputenv("LUPDATE", TWENTY48_LUPDATE);
        QCOMPARE(QProcess::execute("sh", {kept.filePath("update"), fresh.path()}), 0);

        for (const Language& language : allLanguages)
            QCOMPARE(faultsIn(readFile(fresh.filePath(QString("twenty48_%1.ts").arg(language.code)))), QStringList());
    }

    void theSystemsLanguageIsFollowed()
    {
        QCOMPARE(app::languageFor({"de-AT"}), "de");
        QCOMPARE(app::languageFor({"zh-HK"}), "zh_TW");
        QCOMPARE(app::languageFor({"zh-SG"}), "zh_CN");
        QCOMPARE(app::languageFor({"br-FR", "fr-FR"}), "fr");
        QCOMPARE(app::languageFor({"en-GB", "ja"}), "en");
        QCOMPARE(app::languageFor({"C"}), "en");
    }

    void noDateShowsAFormatLetter()
    {
        for (const Language& language : allLanguages) {
            const app::Translations translations(language.code);
            QVERIFY2(!Words::dateAndTime({}).remove("AM").remove("PM").contains(QRegularExpression("[A-Za-z]")),
                     language.code);
        }
    }

    void anOverrideTakesEffectAtOnceWithItsPluralsAndNumbers()
    {
        Player player;
        player.play(3);
        QCOMPARE(Words::moveCount(1), "1 move");
        QCOMPARE(Words::moveCount(1200), "1,200 moves");

        player.give(Command::Preferences);
        player.window().findChild<QComboBox*>("language")->setCurrentText("Deutsch");
        QTRY_COMPARE(player.window().pages().current().accessibleName(), "Einstellungen");
        QCOMPARE(Words::moveCount(1), "1 Zug");
        QCOMPARE(Words::moveCount(1200), "1.200 Züge");
        player.launch();
        QVERIFY(player.button("Neues Spiel"));
        QCOMPARE(player.game().moveCount(), 3U);
    }
};

TWENTY48_TEST(TranslationsTest)
#include "translations_test.moc"
