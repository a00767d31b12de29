#pragma once

#include "ui/settings.h"
#include "ui/shell/sheet_page.h"

namespace twenty48::ui {

/// Every key. Clicking one rebinds it.
class ShortcutsPage : public SheetPage {
    Q_OBJECT

public:
    explicit ShortcutsPage(Settings& settings);

    /// Says so if another command loses the key.
    void bind(Command command, QKeyCombination key);

private:
    void addFixedKey(const QString& label, const QString& keys);

    Settings& m_settings;
};

} // namespace twenty48::ui
