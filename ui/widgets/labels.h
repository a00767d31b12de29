#pragma once

#include <QLabel>

namespace twenty48::ui {

/// Wrapping, and always plain text, so that a file name can never be read as markup.
QLabel* makeLabel(const QString& text, QWidget* parent, QPalette::ColorRole colour = QPalette::WindowText);
/// The small heading of a section.
QLabel* makeCaption(const QString& text, QWidget* parent);
/// A bolder one, for a section that holds figures.
QLabel* makeSectionTitle(const QString& text, QWidget* parent);

/// Two texts that change on every move. They are painted directly, in a size that follows the widget's height,
/// because setting a label's text would lay the page out again before the move could be shown.
class TwoTexts : public QLabel {
public:
    explicit TwoTexts(QWidget* parent) : QLabel(parent) {}

    const QString& first() const { return m_first; }
    const QString& second() const { return m_second; }
    void setTexts(const QString& first, const QString& second);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

private:
    QString m_first;
    QString m_second;
};

/// A title over a line of detail.
class Heading : public TwoTexts {
public:
    /// `titleShare` is the title's size as a share of the height.
    Heading(qreal titleShare, QWidget* parent) : TwoTexts(parent), m_titleShare(titleShare) {}

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    qreal m_titleShare;
};

/// A caption over a figure, in a box.
class StatBox : public TwoTexts {
public:
    StatBox(const QString& caption, QWidget* parent);

    void setValue(const QString& value) { setTexts(first(), value); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void draw(QPainter& painter) const;

    /// Points float over the score, which would otherwise be shaped and filled again on each of their frames.
    QPixmap m_drawn;
    std::tuple<QString, QSize, qreal, qint64> m_drawnFor;
};

/// One quiet line.
class NoteLine : public TwoTexts {
public:
    using TwoTexts::TwoTexts;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace twenty48::ui
