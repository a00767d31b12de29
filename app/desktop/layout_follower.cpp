#include "app/desktop/layout_follower.h"

#include "app/platform/keyboard.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace twenty48::app {
namespace {

/// Never empty.
std::vector<ui::KeyboardLayout> layoutsOf(const platform::Keyboard& keyboard)
{
    std::vector<ui::KeyboardLayout> layouts;
    for (const platform::Keyboard::Layout& layout : keyboard.layouts) {
        std::map<ui::KeyPosition, ui::KeyboardLayout::Characters> keys;
        for (const auto& [number, key] : layout)
            keys[ui::KeyPosition{number}] = {key.plain, key.shifted};
        layouts.emplace_back(std::move(keys), keyboard.scanCodeOffset);
    }
    if (layouts.empty())
        layouts.push_back({{}, keyboard.scanCodeOffset});
    return layouts;
}

} // namespace

LayoutFollower::LayoutFollower(ui::Settings& settings) : m_settings(settings)
{
    qGuiApp->installEventFilter(this);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && m_hasAsked) // The first frame need not wait.
            refresh();
    });
}

void LayoutFollower::refresh(const QKeyEvent* press)
{
    m_hasAsked = true;
    const platform::Keyboard keyboard = platform::readKeyboard();
    const std::vector<ui::KeyboardLayout> layouts = layoutsOf(keyboard);
    if (keyboard.active && *keyboard.active < layouts.size())
        return m_settings.setKeyboardLayout(layouts[*keyboard.active]);

    const ui::KeyboardLayout& last = m_settings.keymap().layout();
    m_settings.setKeyboardLayout(*std::ranges::max_element(layouts, {}, [&](const ui::KeyboardLayout& layout) {
        return std::pair(press && !layout.isContradictedBy(*press), layout == last);
    }));
}

bool LayoutFollower::eventFilter(QObject* watched, QEvent* event)
{
    // The native window gets a press before any widget does.
    if (event->type() == QEvent::KeyPress && watched->isWindowType()) {
        if (const auto* press = static_cast<QKeyEvent*>(event); m_settings.keymap().layout().isContradictedBy(*press))
            refresh(press);
    }
    return false;
}

} // namespace twenty48::app
