#pragma once

#include "ui/review/move_bars.h"
#include "ui/review/move_note.h"
#include "ui/settings.h"

namespace twenty48::ui {

/// A sentence on one move, over bars that compare the four.
class VerdictView : public QWidget {
    Q_OBJECT

public:
    VerdictView(const Settings& settings, QWidget* parent);

    /// `lead` comes first, in bold and in the colour of `grade`. `cost` is spoken last, and is shown too while the bars
    /// are hidden.
    void showSentence(const QString& lead, coach::Grade grade, const QString& sentence, const QString& cost = {});
    /// With nothing, the bars are empty.
    void showBars(const std::optional<coach::Verdict>& verdict);
    void setBarsVisible(bool visible);
    QString spokenText() const;

private:
    void writeSentence();

    const Settings& m_settings;
    MoveNote* m_note;
    MoveBars* m_bars;
    MoveComment m_comment;
    QString m_cost;
};

} // namespace twenty48::ui
