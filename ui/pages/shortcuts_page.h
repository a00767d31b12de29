#pragma once

#include "ui/pages/sheet_page.h"
#include "ui/settings.h"

namespace twenty48::ui {

/// Every key. Clicking one rebinds it.
class ShortcutsPage : public SheetPage {
    Q_OBJECT

public:
    explicit ShortcutsPage(Settings& settings);

private:
    void addFixedKey(const QString& label, const QString& keys);
};

} // namespace twenty48::ui
