#pragma once

#include "engine/race.h"
#include "ui/settings.h"
#include "ui/widgets/labels.h"

#include <QDeadlineTimer>

namespace twenty48::ui {

/// A race as it stands.
struct RaceStatus {
    Rival rival = Rival::None;
    Score mine;
    Position theirs;
    /// The rival makes no more moves.
    bool hasEnded = false;
};

/// The rival's small board, its score, and the player's lead.
class RivalView : public TwoTexts {
    Q_OBJECT

public:
    RivalView(const Settings& settings, QWidget* parent);

    void showRace(const RaceStatus& race);

signals:
    /// For screen readers, who hear no more of the rival than this.
    void leadChanged(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void noteLeader();

    const Settings& m_settings;
    RaceStatus m_race;
    std::optional<bool> m_saidPlayerLeads;
    QDeadlineTimer m_quietAboutLead;
};

/// The player's lead over a whole race: above its line in the colour of good, and below it in that of bad.
void drawLeads(QPainter& painter, std::span<const double> leads, const QRectF& area, const Theme& theme);

} // namespace twenty48::ui
