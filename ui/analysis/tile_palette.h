#pragma once

#include "ui/settings.h"

#include <QWidget>

class QButtonGroup;
class QGridLayout;

namespace twenty48::ui {

/// Buttons that look like tiles, of which one is picked: at first the 2.
class TilePalette : public QWidget {
public:
    TilePalette(Tile least, Tile most, const Settings& settings, QWidget* parent);

    Tile picked() const;
    /// Larger buttons, in more rows.
    void setRoomy(bool roomy);

private:
    QButtonGroup* m_buttons;
    QGridLayout* m_grid;
};

} // namespace twenty48::ui
