#include "ui/commands/key_bindings.h"

#include "ui/commands/keyboard_layout.h"

namespace twenty48::ui {

void KeyBindings::bind(Command command, QKeyCombination key)
{
    const QKeyCombination bound = normalised(key);
    std::erase_if(m_custom, [bound](const auto& other) { return other.second == bound; });
    m_custom[command] = bound;
}

} // namespace twenty48::ui
