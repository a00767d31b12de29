#include "ui/analysis/analysis_bar.h"

#include "engine/move.h"
#include "ui/style/key_names.h"
#include "ui/style/paint.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/labels.h"

namespace twenty48::ui {

AnalysisBar::AnalysisBar(const Settings& settings, QWidget* parent)
    : QWidget(parent),
      m_exploring(new QWidget(this)),
      m_back(new Button(Icon::Left, tr("Previous move"), m_exploring)),
      m_forward(new Button(Icon::Right, tr("Next move"), m_exploring)),
      m_newTileLabel(makeLabel(tr("New tile"), m_exploring, QPalette::PlaceholderText)),
      m_newTile(new Chooser<NewTile>(tr("New tile"),
                                     {{tr("Random", "new tile"), NewTile::Random},
                                      {tr("The best", "new tile"), NewTile::Best},
                                      {tr("The worst", "new tile"), NewTile::Worst},
                                      {tr("By hand", "new tile"), NewTile::Placed}},
                                     m_exploring)),
      m_palette(new TilePalette(tileTwo, tileFour, settings, m_exploring)),
      m_edit(new Button(Icon::Edit, tr("Edit board"), m_exploring)),
      m_editing(new QWidget(this)),
      m_cancel(new Button(tr("Cancel"), m_editing)),
      m_analyse(new Button(tr("Analyse"), m_editing)),
      m_practise(new Button(tr("Practise"), m_editing))
{
    m_back->setAutoRepeat(true);
    m_forward->setAutoRepeat(true);
    m_back->setToolTip(withKey(m_back->text(), Qt::Key_Comma));
    m_forward->setToolTip(withKey(m_forward->text(), Qt::Key_Period));
    m_newTileLabel->setWordWrap(false);
    m_newTileLabel->setContentsMargins(10, 0, 2, 0);
    m_newTile->setToolTip(tr("New tile"));
    m_newTile->setFocusPolicy(Qt::TabFocus); // After a click, the arrow keys still play.
    m_palette->setFixedWidth(em(this) * 5);
    m_exploring->setLayout(makeRow({m_back, m_forward, m_newTileLabel, m_newTile, m_palette, nullptr, m_edit}, 6));
    m_editing->setLayout(makeRow({m_cancel, nullptr, m_analyse, m_practise}, 6));
    setLayout(makeRow({m_exploring, m_editing}));
    m_editing->hide();

    connect(m_back, &Button::clicked, this, [this] { emit stepRequested(false); });
    connect(m_forward, &Button::clicked, this, [this] { emit stepRequested(true); });
    connect(m_newTile, &QComboBox::currentIndexChanged, this, &AnalysisBar::newTileChosen);
    connect(m_edit, &Button::clicked, this, &AnalysisBar::editRequested);
    connect(m_cancel, &Button::clicked, this, &AnalysisBar::editCancelled);
    connect(m_analyse, &Button::clicked, this, &AnalysisBar::analysisRequested);
    connect(m_practise, &Button::clicked, this, &AnalysisBar::practiceRequested);
}

void AnalysisBar::showExploring(const Explorer& explorer)
{
    m_editing->hide();
    m_exploring->show();
    m_back->setEnabled(explorer.spot().moves > 0 || explorer.awaitsTiles());
    m_forward->setEnabled(explorer.lines().after(explorer.spot()).has_value());
    // A narrow window has room for only one of the two.
    m_palette->setVisible(explorer.cursor().has_value());
    m_edit->setVisible(m_palette->isHidden());
}

void AnalysisBar::showEditing(const Board& board, bool forPractice)
{
    m_exploring->hide();
    m_editing->show();
    m_cancel->setVisible(!forPractice);
    setLook(*m_analyse, forPractice ? Button::Look::Plain : Button::Look::Primary);
    setLook(*m_practise, forPractice ? Button::Look::Primary : Button::Look::Plain);
    m_analyse->setEnabled(!isStuck(board));
    m_practise->setEnabled(!isStuck(board));
}

void AnalysisBar::resizeEvent(QResizeEvent* /*event*/)
{
    m_newTileLabel->setVisible(width() >= em(this) * 26);
    m_edit->setShowsLabel(width() >= em(this) * 33);
}

} // namespace twenty48::ui
