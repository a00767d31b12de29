#pragma once

#include "ui/settings.h"
#include "ui/shell/actions.h"
#include "ui/shell/sheet_page.h"

namespace twenty48::ui {

class HowToPlayPage : public SheetPage {
    Q_OBJECT

public:
    HowToPlayPage(const Settings& settings, const Actions& actions);
};

class AboutPage : public SheetPage {
    Q_OBJECT

public:
    explicit AboutPage(const QString& dataFolder);
};

} // namespace twenty48::ui
