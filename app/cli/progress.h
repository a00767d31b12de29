#pragma once

#include <QElapsedTimer>
#include <QString>

#include <cstdint>
#include <mutex>

namespace twenty48::cli {

/// Reports long work on standard error: a line that is rewritten on a terminal, or else a line every few seconds.
/// Work that ends within a second reports nothing. Safe to call from several threads.
class Progress {
public:
    /// `unit` is what is counted, such as "games".
    explicit Progress(QString unit);
    ~Progress();

    /// `note` follows the count.
    void report(std::uint64_t done, std::uint64_t total, const QString& note = {});

private:
    std::mutex m_mutex;
    QString m_unit;
    QElapsedTimer m_sinceStart;
    qint64 m_nextReportMs = 1000;
    bool m_onTerminal;
    bool m_lineIsOpen = false;
};

} // namespace twenty48::cli
