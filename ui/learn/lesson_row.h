#pragma once

#include "ui/learn/lesson.h"
#include "ui/settings.h"
#include "ui/widgets/button.h"

#include <QCoreApplication>
#include <QLabel>

namespace twenty48::ui {

/// A lesson in the list: a tile for its place, its title and advice, and how far the player is.
class LessonRow : public Button {
    Q_DECLARE_TR_FUNCTIONS(LessonRow)

public:
    LessonRow(const Lesson& lesson, Tile badge, const Settings& settings, QWidget* parent);

    void showProgress(const LessonProgress& progress, bool isNext);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void initStyleOption(QStyleOptionButton* option) const override;

private:
    const Settings& m_settings;
    Tile m_badge;
    std::size_t m_stepCount;
    bool m_isDone = false;
    bool m_isNext = false;
    QLabel* m_summary;
    QLabel* m_state;
};

} // namespace twenty48::ui
