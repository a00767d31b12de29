#pragma once

#include <QString>

namespace twenty48::ui {

/// Keys as Qt names them, fit to show. It writes AZERTY's µ as a capital, which looks like M.
inline QString legibleKeys(QString names)
{
    return names.replace(QChar(u'µ').toUpper(), u'µ');
}

} // namespace twenty48::ui
