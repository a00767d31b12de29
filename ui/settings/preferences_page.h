#pragma once

#include "ui/settings.h"
#include "ui/shell/sheet_page.h"

namespace twenty48::ui {

/// Each change takes effect at once.
class PreferencesPage : public SheetPage {
    Q_OBJECT

public:
    explicit PreferencesPage(Settings& settings);

    void focusLanguage() { m_language->setFocus(); }

signals:
    void keysRequested();
    void coloursRequested();

private:
    /// The choice to follow the system, which is an empty value, goes before `choices`.
    template <typename Value>
    QComboBox* addChoice(const QString& label, Value Preferences::* field, Choices<Value> choices);
    void addLanguages();
    void addVolume();
    void addSwitch(const QString& label, bool Preferences::* field);

    Settings& m_settings;
    QComboBox* m_language = nullptr;
};

} // namespace twenty48::ui
