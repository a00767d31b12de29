#pragma once

#include "ui/shell/messages.h"

#include <QFileDialog>

namespace twenty48::app {

/// Asks the player for a file, and never lets one be replaced without a question.
class FileDialogs : public QObject {
    Q_OBJECT

public:
    using UsePath = std::function<void(const QString&)>;

    FileDialogs(QWidget& window, ui::Messages& messages) : m_window(window), m_messages(messages) {}

    void askToOpen(const UsePath& use);
    /// `kind` names the files that end as `suggestedName` does.
    void askToSave(const QString& suggestedName, const QString& kind, const UsePath& use);

signals:
    void opening();

private:
    QFileDialog* makeDialog(const QString& title, const UsePath& use);
    void completeName(const QString& chosen, const QString& suffix, const UsePath& use);

    QWidget& m_window;
    ui::Messages& m_messages;
    QString m_lastFolder;
};

} // namespace twenty48::app
