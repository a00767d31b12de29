#pragma once

#include <QLocale>
#include <QTranslator>

namespace twenty48::app {

/// The code of the first of the player's languages that the game speaks, or "en".
QString languageFor(const QStringList& wanted);

/// Installs the game's and Qt's translations, and sets the locale for numbers and dates.
class Translations {
public:
    /// `language` is a code from `ui::allLanguages`; any other follows the system.
    explicit Translations(const QString& language);

    const QString& language() const { return m_language; }

private:
    QString m_language;
    QTranslator m_game;
    QTranslator m_qt;
};

} // namespace twenty48::app
