#include "app/desktop/file_dialogs.h"

namespace twenty48::app {

void FileDialogs::askToOpen(const UsePath& use)
{
    QFileDialog* dialog = makeDialog(tr("Open a game"), use);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void FileDialogs::askToSave(const QString& suggestedName, const QString& kind, const UsePath& use)
{
    // The dialog gets no default suffix: Qt would add it after a native dialog has asked about the name without it.
    const QString suffix = QFileInfo(suggestedName).suffix();
    QFileDialog* dialog = makeDialog(tr("Save as a file"),
                                     [this, suffix, use](const QString& chosen) { completeName(chosen, suffix, use); });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(QStringLiteral("%1 (*.%2)").arg(kind, suffix));
    dialog->selectFile(suggestedName);
    dialog->open();
}

void FileDialogs::completeName(const QString& chosen, const QString& suffix, const UsePath& use)
{
    // If the chosen file exists, the dialog has asked, and it is the one that the player agreed to replace.
    if (const QFileInfo file(chosen); file.exists() || file.fileName().contains('.'))
        return use(chosen);
    const QString path = chosen + '.' + suffix;
    if (!QFileInfo::exists(path))
        return use(path);
    m_messages.show({.text = tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName()),
                     .choices = {{tr("Replace"), [use, path] { use(path); }}},
                     .closable = true});
}

QFileDialog* FileDialogs::makeDialog(const QString& title, const UsePath& use)
{
    emit opening();
    auto* dialog = new QFileDialog(&m_window, title, m_lastFolder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setSupportedSchemes({"file"});
    connect(dialog, &QFileDialog::fileSelected, this, [this, use](const QString& path) {
        m_lastFolder = QFileInfo(path).absolutePath();
        use(path);
    });
    return dialog;
}

} // namespace twenty48::app
