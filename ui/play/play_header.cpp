#include "ui/play/play_header.h"

#include "ui/play/result_words.h"
#include "ui/words.h"

namespace twenty48::ui {

PlayHeader::PlayHeader(const Settings& settings, QWidget* parent)
    : QWidget(parent),
      m_settings(settings),
      m_heading(new Heading(0.71, this)),
      m_score(new StatBox(tr("Score"), this)),
      m_best(new StatBox(tr("Best"), this)),
      m_notes(new NoteLine(this)),
      m_points(new FloatingPoints(this)),
      m_tileBadge(new MomentBadge(Qt::AlignLeft, this)),
      m_bestBadge(new MomentBadge(Qt::AlignRight, this))
{
    m_score->setObjectName("score");
    m_best->setObjectName("best");
    m_tileBadge->setObjectName("tileBadge");
    m_bestBadge->setObjectName("bestBadge");
    for (const MomentBadge* badge : {m_tileBadge, m_bestBadge})
        connect(badge, &MomentBadge::dismissed, this, &PlayHeader::followBadges);

    m_afterFirstFrame.callOnTimeout(this, [this] {
        showTexts();
        if (const Score gained = std::exchange(m_gained, {}); gained > Score())
            m_points->launch('+' + Words::points(gained), m_settings.motionScale());
    });
}

void PlayHeader::showStatus(const PlayStatus& status)
{
    m_status = status;
    if (!m_afterFirstFrame.isActive())
        showTexts();
}

void PlayHeader::announceMove(Score gained)
{
    m_gained += gained;
    if (!m_afterFirstFrame.isActive())
        m_afterFirstFrame.start();
}

QString PlayHeader::celebrate(const Celebration& celebration)
{
    using namespace std::chrono_literals;
    const Theme& theme = m_settings.theme();
    const GameSummary& game = m_status.game;
    QString text;
    if (celebration.kind == Celebration::Kind::NewBest) {
        text = ResultWords::newBest(game.facts);
        m_bestBadge->popUp(text, theme.gold(), 2800ms, m_settings.motionScale());
    } else {
        text = Words::joined({tr("Your first %1").arg(Words::tile(celebration.tile)),
                              game.rules.size == Rules().size ? QString() : Words::size(game.rules.size)});
        m_tileBadge->popUp(text, theme.tileFill(celebration.tile), std::min(celebration.tile.rank(), 14) * 320ms,
                           m_settings.motionScale());
    }
    followBadges();
    return text;
}

QString PlayHeader::countDown(std::chrono::seconds left)
{
    using namespace std::chrono_literals;
    QString text = tr("%Ln second(s) left", nullptr, static_cast<int>(left.count()));
    m_tileBadge->popUp(text, m_settings.theme().bad, left > 1s ? 1100ms : 700ms, m_settings.motionScale());
    followBadges();
    return text;
}

void PlayHeader::dismissBadges()
{
    m_tileBadge->dismiss();
    m_bestBadge->dismiss();
}

void PlayHeader::followBadges()
{
    m_notes->setVisible(m_tileBadge->isHidden());
    QPalette colours;
    if (!m_bestBadge->isHidden()) {
        const QColor gold = m_settings.theme().gold();
        colours.setColor(QPalette::Button, gold);
        colours.setColor(QPalette::Text, textColourOn(gold));
        colours.setColor(QPalette::PlaceholderText, textColourOn(gold));
    }
    m_best->setPalette(colours);
    arrange();
    showTexts();
}

void PlayHeader::showTexts()
{
    const GameSummary& game = m_status.game;
    if (const std::optional<Duration> left = game.facts.timeLeftUnder(game.rules))
        m_heading->setTexts(Words::duration(std::chrono::ceil<std::chrono::seconds>(*left)), Words::rules(game.rules));
    else if (game.day)
        m_heading->setTexts(
            Words::daily(*game.day),
            Words::joined({QLocale().toString(Words::dateOf(*game.day),
                                              width() > 380 ? QLocale::LongFormat : QLocale::ShortFormat),
                           game.rules == Rules() ? QString() : Words::rules(game.rules)}));
    else
        m_heading->setTexts(Words::tile(game.rules.goal), Words::rules(game.rules));
    m_score->setValue(Words::points(game.position.score));
    m_best->setValue(Words::points(m_status.best.value_or(Score())));
    if (m_best->isHidden() == m_status.best.has_value()) {
        m_best->setVisible(m_status.best.has_value());
        arrange();
    }

    QStringList notes = Words::tags(game);
    if (game.day && !game.rules.timeLimit)
        notes.first() = m_status.dailyStreak > 0 ? Words::streak(m_status.dailyStreak) : QString();
    if (m_settings.preferences().showClock) {
        const double seconds = std::chrono::duration<double>(game.facts.timePlayed).count();
        if (seconds >= 1)
            notes.prepend(tr("%1 moves/s").arg(Words::decimal(static_cast<double>(game.moves) / seconds)));
        notes.prepend(Words::duration(game.facts.timePlayed));
    }
    m_notes->setTexts(Words::joined(notes), {});
}

void PlayHeader::setForm(Form form)
{
    if (std::exchange(m_form, form) != form)
        arrange();
}

void PlayHeader::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
    showTexts();
}

void PlayHeader::arrange()
{
    const bool isColumn = m_form == Form::Column;
    const auto scaled = [&](int length) {
        return length * height() / (isColumn ? naturalColumnHeight : naturalHeight);
    };
    const int gap = scaled(8);
    const int box = isColumn ? (width() - gap) / 2 : std::min(scaled(118), width() * 24 / 100);
    const int both = m_best->isHidden() ? box : 2 * box + gap;
    const QRect scores =
        isColumn ? QRect(0, scaled(94), width(), scaled(70)) : QRect(width() - both, scaled(24), both, scaled(60));
    m_score->setGeometry(scores.x(), scores.y(), box, scores.height());
    m_best->setGeometry(width() - box, scores.y(), box, scores.height());
    m_heading->setGeometry(isColumn ? QRect(0, 0, width(), scaled(70))
                                    : QRect(0, scores.y(), scores.x() - gap, scores.height() + scaled(6)));
    m_points->setGeometry(scores.x(), scores.y() - scaled(23), box, scaled(50));

    const QRect notes(0, scores.bottom() + 1, width(), height() - scores.bottom() - 1);
    m_notes->setGeometry(m_bestBadge->isHidden() ? notes : notes.adjusted(0, 0, -width() * 45 / 100, 0));
    m_tileBadge->setGeometry(notes.adjusted(0, scaled(2), -width() * 45 / 100, 0));
    m_bestBadge->setGeometry(notes.adjusted(width() * 56 / 100, scaled(2), 0, 0));
}

} // namespace twenty48::ui
