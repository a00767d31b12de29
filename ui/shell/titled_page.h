#pragma once

#include "ui/shell/page.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>

namespace twenty48::ui {

/// Any page but the play page: it has a title, and a way back by button or Escape.
class TitledPage : public Page {
    Q_OBJECT

public:
    static constexpr int margin = 16;

    explicit TitledPage(const QString& title);

    QList<QRect> roomsForMessages() const override { return {m_heading->geometry()}; }

protected:
    Heading& heading() { return *m_heading; }
    void setSubtitle(const QString& text) { m_heading->setTexts(m_heading->first(), text); }
    /// The back button and the heading, for the page to put in its layout and add to.
    QHBoxLayout* headerRow() { return m_headerRow; }
    /// Wraps a row in the page's side margins. A board has none, since it keeps its own room for marks.
    static QHBoxLayout* inset(QLayout* row);
    /// The page's layout, for pages that are one column, with the header row in it.
    QVBoxLayout* makeColumn();

    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Heading* m_heading;
    QHBoxLayout* m_headerRow = nullptr;
    QVBoxLayout* m_column = nullptr;
};

} // namespace twenty48::ui
