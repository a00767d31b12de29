#pragma once

#include "ui/pages/sheet_page.h"
#include "ui/settings.h"

namespace twenty48::ui {

class HowToPlayPage : public SheetPage {
    Q_OBJECT

public:
    explicit HowToPlayPage(const Settings& settings);
};

class AboutPage : public SheetPage {
    Q_OBJECT

public:
    explicit AboutPage(const QString& dataFolder);
};

} // namespace twenty48::ui
