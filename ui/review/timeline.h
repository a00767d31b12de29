#pragma once

#include <QSlider>

#include <set>

namespace twenty48::ui {

/// A slider over the moves of a game, with a flag at each bookmark.
class Timeline : public QSlider {
public:
    explicit Timeline(QWidget* parent);

    void setBookmarks(const std::set<std::size_t>& bookmarks);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::set<std::size_t> m_bookmarks;
};

} // namespace twenty48::ui
