#pragma once

#include <QKeySequence>
#include <QString>

namespace twenty48::ui {

/// Keys as Qt names them, fit to show. It writes AZERTY's µ as a capital, which looks like M.
inline QString legibleKeys(QString names)
{
    return names.replace(QChar(u'µ').toUpper(), u'µ');
}

/// A tool tip that names its key, if there is one.
inline QString withKey(const QString& text, const QKeySequence& key)
{
    return key.isEmpty() ? text
                         : QStringLiteral("%1 (%2)").arg(text, legibleKeys(key.toString(QKeySequence::NativeText)));
}

} // namespace twenty48::ui
