#pragma once

#include <QComboBox>
#include <QStyledItemDelegate>

#include <vector>

namespace twenty48::ui {

template <typename Value>
struct Choice {
    QString label;
    Value value;
};

template <typename Value>
using Choices = std::vector<Choice<Value>>;

/// The whole numbers from `least` to `most`.
inline Choices<int> numberChoices(int least, int most)
{
    Choices<int> choices;
    for (int number = least; number <= most; ++number)
        choices.push_back({QString::number(number), number});
    return choices;
}

/// A drop-down whose entries stand for values, so that nothing depends on their order. It can shrink with the window.
template <typename Value>
class Chooser : public QComboBox {
public:
    Chooser(const QString& name, Choices<Value> choices, QWidget* parent) : QComboBox(parent)
    {
        // On Linux a screen reader gets the chosen text as a drop-down's name, so the purpose goes in the description.
        setAccessibleName(name);
        setAccessibleDescription(name);
        setItemDelegate(new QStyledItemDelegate(this)); // The default one ignores the style.
        setSizeAdjustPolicy(AdjustToContents);
        setMinimumWidth(60);
        setMaxVisibleItems(16);
        setChoices(std::move(choices));
    }

    /// There must be a choice.
    const Value& value() const { return m_choices[currentIndex()].value; }

    /// The first choice stands in for a value that is not listed.
    void setValue(const Value& wanted)
    {
        const auto found = std::ranges::find(m_choices, wanted, &Choice<Value>::value);
        setCurrentIndex(found == m_choices.end() ? 0 : static_cast<int>(found - m_choices.begin()));
    }

    /// Signals nothing, and keeps the value if it is still listed.
    void setChoices(Choices<Value> choices)
    {
        const QSignalBlocker quiet(this);
        const int row = currentIndex();
        const Choices<Value> before = std::exchange(m_choices, std::move(choices));
        clear();
        for (const Choice<Value>& choice : m_choices)
            addItem(choice.label);
        if (row >= 0)
            setValue(before[row].value);
    }

private:
    Choices<Value> m_choices;
};

} // namespace twenty48::ui
