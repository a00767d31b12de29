#include "app/desktop/translations.h"

#include "ui/settings.h"

#include <QApplication>
#include <QFont>
#include <QLibraryInfo>

namespace twenty48::app {
namespace {

bool isSpoken(const QString& code)
{
    return std::ranges::any_of(ui::allLanguages, [&](const ui::Language& language) { return code == language.code; });
}

void preferFontOf(const QString& code)
{
    QFont font = QApplication::font();
    QStringList families = font.families();
    for (const ui::Language& language : ui::allLanguages) {
        for (const char* family : language.hanFonts) {
            families.removeAll(family);
            if (family && code == language.code)
                families << family;
        }
    }
    font.setFamilies(families);
    QApplication::setFont(font);
}

} // namespace

QString languageFor(const QStringList& wanted)
{
    for (const QString& name : wanted) {
        const QLocale locale(name);
        if (locale.language() == QLocale::Chinese)
            return locale.script() == QLocale::TraditionalHanScript ? "zh_TW" : "zh_CN";
        if (QString code = QLocale::languageToCode(locale.language()); isSpoken(code))
            return code;
    }
    return "en";
}

Translations::Translations(const QString& language) : m_language(language)
{
    const QLocale system = QLocale::system();
    const QString systemCode = languageFor(system.uiLanguages());
    const QString code = isSpoken(language) ? language : systemCode;
    // The system's own formats stand unless the language is overridden. The C locale would group no digits.
    QLocale::setDefault(code == systemCode && system.language() != QLocale::C ? system : QLocale(code));

    preferFontOf(code);
    if (m_game.load(":/translations/twenty48_" + code))
        QCoreApplication::installTranslator(&m_game);
    if (code != "en" && m_qt.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
}

} // namespace twenty48::app
