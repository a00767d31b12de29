#pragma once

#include "ui/settings.h"

class QKeyEvent;

namespace twenty48::app {

/// Keeps the settings' keyboard layout the one in use. Qt does not signal a change, so it asks the system when the
/// program becomes active, and when a key types something unexpected.
class LayoutFollower : public QObject {
public:
    explicit LayoutFollower(ui::Settings& settings);

    /// `press` helps to choose among several layouts.
    void refresh(const QKeyEvent* press = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    ui::Settings& m_settings;
    bool m_hasAsked = false;
};

} // namespace twenty48::app
