#pragma once

#include "engine/coach/review.h"
#include "ui/settings.h"
#include "ui/widgets/bar_list.h"

namespace twenty48::ui {

/// A sentence on one move, over bars that compare the four.
class VerdictView : public QWidget {
    Q_OBJECT

public:
    VerdictView(const Settings& settings, QWidget* parent);

    /// `lead` comes first, in bold and in the colour of `grade`.
    void showSentence(const QString& lead, coach::Grade grade, const QString& sentence);
    /// With nothing, the bars are empty.
    void showBars(const std::optional<coach::Verdict>& verdict);
    void setBarsVisible(bool visible) { m_bars->setVisible(visible); }
    const QString& spokenText() const { return m_spoken; }

private:
    const Settings& m_settings;
    QLabel* m_sentence;
    BarList* m_bars;
    QString m_spoken;
};

} // namespace twenty48::ui
