#include "app/desktop/translations.h"

#include "ui/languages.h"

#include <QCoreApplication>
#include <QLibraryInfo>

namespace twenty48::app {
namespace {

bool isSpoken(const QString& code)
{
    return std::ranges::any_of(ui::allLanguages, [&](const ui::Language& language) { return code == language.code; });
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

    if (m_game.load(":/translations/twenty48_" + code))
        QCoreApplication::installTranslator(&m_game);
    if (code != "en" && m_qt.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
}

} // namespace twenty48::app
