#pragma once

#include "ui/shell/titled_page.h"
#include "ui/widgets/chooser.h"

class QScrollArea;

namespace twenty48::ui {

/// A page that is one scrolling column of text and controls.
class SheetPage : public TitledPage {
public:
    explicit SheetPage(const QString& title);

protected:
    void addControl(QWidget* control);
    /// Text, or a picture with an accessible name.
    void addLabel(QLabel* label);
    void addHeading(const QString& text);
    void addNote(const QString& text);
    void addParagraph(const QString& text);
    /// The control on the right of its label.
    void addField(const QString& label, QWidget* control);
    template <typename Value>
    Chooser<Value>* addChooser(const QString& label, Choices<Value> choices, const Value& chosen)
    {
        auto* chooser = new Chooser<Value>(label, std::move(choices), this);
        chooser->setValue(chosen);
        addField(label, chooser);
        return chooser;
    }
    /// Stays in view below the column.
    void setFooter(QLayout* row);

private:
    void addRow(QLayout* row);
    void noteControl(QWidget* control);

    QVBoxLayout* m_outer;
    QWidget* m_sheet;
    QVBoxLayout* m_rows;
    QScrollArea* m_scroller;
    bool m_hasControl = false;
};

} // namespace twenty48::ui
