#pragma once

#include "ui/settings.h"

#include <QWidget>

#include <set>

namespace twenty48::ui {

/// A dash for each step of a lesson: solved, under way, or still to do.
class StepBar : public QWidget {
public:
    StepBar(std::size_t count, const Settings& settings, QWidget* parent);

    void showSteps(const std::set<std::size_t>& solved, std::size_t current);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Settings& m_settings;
    std::size_t m_count;
    std::set<std::size_t> m_solved;
    std::size_t m_current = 0;
};

} // namespace twenty48::ui
