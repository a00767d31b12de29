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

private:
    /// `names` are in the order of the enum. Before them comes the choice to follow the system.
    template <typename Choice>
    void addChoice(const QString& label, std::optional<Choice> Preferences::* field, const QStringList& names);
    void addLanguages();
    void addSwitch(const QString& label, bool Preferences::* field);

    Settings& m_settings;
    QWidget* m_language = nullptr;
};

} // namespace twenty48::ui
