#pragma once

#include "ui/shell/page.h"

namespace twenty48::ui {

/// A page that is one scrolling column of text and controls.
class SheetPage : public Page {
public:
    explicit SheetPage(const QString& title);

protected:
    void add(QWidget* widget);
    void addHeading(const QString& text);
    void addNote(const QString& text);
    void addParagraph(const QString& text);
    /// The control on the right of its label.
    void addField(const QString& label, QWidget* control);
    /// Stays in view below the column.
    void setFooter(QLayout* row);

    void showEvent(QShowEvent* event) override;

private:
    void addRow(QLayout* row);

    QVBoxLayout* m_outer;
    QWidget* m_sheet;
    QVBoxLayout* m_rows;
};

} // namespace twenty48::ui
